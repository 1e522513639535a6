package vehicleframework.testserver;

import java.util.Objects;
import java.util.UUID;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.ItemDisplay;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Transformation;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A block display or an item display. */
public final class TestDisplay extends TestEntity implements BlockDisplay, ItemDisplay {
    private TestItem item;
    private BlockData block = Materials.blockState("air");
    private Transformation transformation =
            new Transformation(new Vector3f(), new Quaternionf(), new Vector3f(1), new Quaternionf());
    private int interpolationTicks;
    private int teleportTicks;
    private float viewRange = 1;

    TestDisplay(TestWorld world, Point position) {
        super(world, position, UUID.randomUUID());
    }

    /** As the server spells it: {@code minecraft:stone}. */
    public String block() {
        return block.getAsString();
    }

    /** Null for a block display. */
    public TestItem item() {
        return item;
    }

    public boolean isVisible() {
        return !block().equals("minecraft:air");
    }

    /** Where a client draws a point of the block, whose own corners are 0, 0, 0 and 1, 1, 1. */
    public Point drawnAt(float x, float y, float z) {
        Vector3f offset = new Vector3f(x, y, z)
                .rotate(transformation.getRightRotation())
                .mul(transformation.getScale())
                .rotate(transformation.getLeftRotation())
                .add(transformation.getTranslation())
                .rotateX((float) Math.toRadians(pitch))
                .rotateY((float) Math.toRadians(-yaw));
        return position.plus(offset.x, offset.y, offset.z);
    }

    /** Over how many ticks a client smooths its moves, which for a passenger are its vehicle's. */
    public int moveSmoothing() {
        return vehicle instanceof TestDisplay carrier ? carrier.teleportTicks : teleportTicks;
    }

    public int turnSmoothing() {
        return interpolationTicks;
    }

    public double visibleFromBlocks() {
        return viewRange * 64;
    }

    @Override
    public void setBlock(BlockData data) {
        block = server.calls.count("setBlock", Objects.requireNonNull(data));
    }

    @Override
    public Transformation getTransformation() {
        return server.calls.count("getTransformation", transformation);
    }

    @Override
    public void setTransformation(Transformation changed) {
        transformation = server.calls.count("setTransformation", changed);
    }

    @Override
    public void setInterpolationDuration(int ticks) {
        interpolationTicks = server.calls.count("setInterpolationDuration", ticks);
    }

    @Override
    public void setInterpolationDelay(int ticks) {
        server.calls.count("setInterpolationDelay");
    }

    @Override
    public void setTeleportDuration(int ticks) {
        teleportTicks = server.calls.count("setTeleportDuration", Objects.checkIndex(ticks, 60));
    }

    @Override
    public void setViewRange(float range) {
        viewRange = server.calls.count("setViewRange", range);
    }

    @Override
    public void setItemStack(ItemStack stack) {
        item = server.calls.count("setItemStack", (TestItem) stack.clone());
    }
}
