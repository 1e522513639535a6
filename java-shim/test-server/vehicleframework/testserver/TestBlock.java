package vehicleframework.testserver;

import java.util.List;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.TileState;
import org.bukkit.block.data.BlockData;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.VoxelShape;

record TestBlock(TestWorld world, int x, int y, int z) implements Block {
    private record Container(Material getType, Inventory getInventory) implements TileState, InventoryHolder { }

    static TestBlock around(TestWorld world, Point at) {
        return new TestBlock(world, (int) Math.floor(at.x()), (int) Math.floor(at.y()), (int) Math.floor(at.z()));
    }

    TestChunk chunk() {
        return new TestChunk(world, x >> 4, z >> 4);
    }

    boolean isSolid() {
        return !Materials.shape(state()).isEmpty();
    }

    Materials.State state() {
        return world.chunks.blocksOf(chunk()).get(x, y, z);
    }

    void set(Materials.State state) {
        Materials.shape(state); // Fails at once for a block without one.
        world.chunks.blocksOf(chunk()).set(x, y, z, state);
    }

    @Override
    public World getWorld() {
        return world;
    }

    @Override
    public int getX() {
        return x;
    }

    @Override
    public int getY() {
        return y;
    }

    @Override
    public int getZ() {
        return z;
    }

    @Override
    public BlockData getBlockData() {
        return read("getBlockData");
    }

    @Override
    public Material getType() {
        return Materials.named(read("getType").name());
    }

    @Override
    public BlockState getState() {
        Material type = Materials.named(read("getState").name());
        return world.containers.containsKey(this) ? new Container(type, world.containers.get(this)) : () -> type;
    }

    @Override
    public VoxelShape getCollisionShape() {
        List<BoundingBox> boxes = Materials.shape(read("getCollisionShape"));
        return () -> boxes;
    }

    @Override
    public boolean isEmpty() {
        return read("isEmpty").isAir();
    }

    @Override
    public void setBlockData(BlockData data, boolean applyPhysics) {
        read("setBlockData");
        world.containers.remove(this);
        set((Materials.State) data);
    }

    TestBlock below() {
        return new TestBlock(world, x, y - 1, z);
    }

    Point corner() {
        return new Point(x, y, z);
    }

    private Materials.State read(String method) {
        world.server.calls.count(method);
        world.chunks.requireLoaded(chunk(), method);
        return state();
    }
}
