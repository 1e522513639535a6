package vehicleframework.paper;

import org.bukkit.World;
import org.bukkit.event.world.ChunkEvent;
import vehicleframework.bridge.Values.Vec;

/** Names a chunk without loading it. */
record ChunkAt(World world, int x, int z) {
    static ChunkAt around(World world, Vec position) {
        return new ChunkAt(world, Math.floorDiv((int) Math.floor(position.x()), 16),
                Math.floorDiv((int) Math.floor(position.z()), 16));
    }

    static ChunkAt of(ChunkEvent event) {
        return new ChunkAt(event.getWorld(), event.getChunk().getX(), event.getChunk().getZ());
    }

    boolean isLoaded() {
        return world.isChunkLoaded(x, z);
    }
}
