package vehicleframework.testserver;

import java.util.UUID;
import org.bukkit.entity.FallingBlock;
import org.bukkit.event.entity.EntityChangeBlockEvent;

/** It hangs where it is until a test lands it. */
public final class TestFallingBlock extends TestEntity implements FallingBlock {
    private final Materials.State block;
    private boolean dropsItem = true;
    private boolean breaksUp;
    private boolean hurts;

    TestFallingBlock(TestWorld world, Point position, Materials.State block) {
        super(world, position, UUID.randomUUID());
        this.block = block;
    }

    public boolean hurts() {
        return hurts;
    }

    /** It becomes a block, or an item if there is no room, unless it has been told otherwise. */
    public void landIn(int x, int y, int z) {
        TestBlock cell = new TestBlock(world, x, y, z);
        place(cell.corner().plus(0.5, 0, 0.5));
        if (!breaksUp && cell.isSolid() && dropsItem) {
            world.add(new DroppedItem(world, position, TestItem.of(block.name(), 1)));
        } else if (!breaksUp && !cell.isSolid() && server.events.raise(new EntityChangeBlockEvent(this, cell))) {
            cell.set(block);
        }
        discard();
    }

    @Override
    public void setDropItem(boolean value) {
        dropsItem = server.calls.count("setDropItem", value);
    }

    @Override
    public void setCancelDrop(boolean value) {
        breaksUp = server.calls.count("setCancelDrop", value);
    }

    @Override
    public void setHurtEntities(boolean value) {
        hurts = server.calls.count("setHurtEntities", value);
    }
}
