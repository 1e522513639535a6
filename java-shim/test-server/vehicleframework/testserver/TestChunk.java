package vehicleframework.testserver;

import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;

record TestChunk(TestWorld world, int x, int z) implements Chunk {
    static TestChunk around(TestWorld world, Point point) {
        return new TestChunk(world, (int) Math.floor(point.x() / 16), (int) Math.floor(point.z() / 16));
    }

    /** A record's own would be the same for many chunks of one map. */
    @Override
    public int hashCode() {
        return x * 92_821 + z;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TestChunk chunk && chunk.world == world && chunk.x == x && chunk.z == z;
    }

    @Override
    public int getX() {
        return x;
    }

    @Override
    public int getZ() {
        return z;
    }

    @Override
    public ChunkSnapshot getChunkSnapshot(boolean heights, boolean biomes, boolean climate) {
        world.server.calls.count("getChunkSnapshot");
        return snapshot();
    }

    @Override
    public ChunkSnapshot getChunkSnapshot(boolean heights, boolean biomes, boolean climate, boolean light) {
        world.server.countPaperOnly("getChunkSnapshot");
        return snapshot();
    }

    @Override
    public boolean isEntitiesLoaded() {
        return world.server.calls.count("isEntitiesLoaded", world.chunks.isLoaded(x, z));
    }

    private ChunkSnapshot snapshot() {
        world.chunks.requireLoaded(this, "getChunkSnapshot");
        return world.chunks.blocksOf(this).snapshot(world.server.calls, world.server.log);
    }
}
