package vehicleframework.paper.base;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.event.world.ChunkEvent;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Vec;

/** Names a chunk without loading it. */
public record ChunkAt(World world, int x, int z) {
    public static ChunkAt around(World world, Vec position) {
        return new ChunkAt(world, Math.floorDiv((int) Math.floor(position.x()), 16),
                Math.floorDiv((int) Math.floor(position.z()), 16));
    }

    public static ChunkAt around(Location location) {
        return around(location.getWorld(), Places.position(location));
    }

    public static ChunkAt of(ChunkEvent event) {
        return new ChunkAt(event.getWorld(), event.getChunk().getX(), event.getChunk().getZ());
    }

    /** None if that world is not loaded. */
    public static List<ChunkAt> all(Server server, String worldName, List<Column> columns) {
        World world = server.getWorld(worldName);
        return world == null ? List.of() : columns.stream().map(at -> new ChunkAt(world, at.x(), at.z())).toList();
    }

    boolean holds(Location location) {
        return equals(around(location));
    }

    public boolean isLoaded() {
        return world.isChunkLoaded(x, z);
    }

    /** Whether a place would be loaded if this chunk were. */
    public boolean isLoadedAround(Vec position) {
        ChunkAt other = around(world, position);
        return other.x == x && other.z == z || other.isLoaded();
    }

    /** A record's own would be the same for many chunks of one map. */
    @Override
    public int hashCode() {
        return x * 92_821 + z;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ChunkAt chunk && chunk.x == x && chunk.z == z && chunk.world.equals(world);
    }
}
