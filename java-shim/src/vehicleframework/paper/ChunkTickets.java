package vehicleframework.paper;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Column;

/** Keeps chunks loaded for the core. Adding a ticket waits for its chunk, so each is added only once that is there. */
final class ChunkTickets {
    private final Plugin plugin;
    private final Platform platform;
    private final Set<ChunkAt> awaited = new HashSet<>();
    private final Set<ChunkAt> held = new HashSet<>();

    ChunkTickets(Plugin plugin, Platform platform) {
        this.plugin = plugin;
        this.platform = platform;
    }

    void hold(Order.HoldChunks order) {
        for (ChunkAt chunk : chunks(order.world(), order.chunks())) {
            if (held.contains(chunk) || !awaited.add(chunk)) {
                continue;
            }
            if (chunk.isLoaded()) {
                addTicket(chunk);
            } else {
                platform.loadInBackground(chunk, () -> addTicket(chunk));
            }
        }
    }

    /** Takes hold of awaited chunks that something else has loaded. */
    void poll() {
        awaited.stream().filter(ChunkAt::isLoaded).toList().forEach(this::addTicket);
    }

    void release(Order.ReleaseChunks order) {
        chunks(order.world(), order.chunks()).forEach(this::release);
    }

    void releaseAll() {
        wanted().toList().forEach(this::release);
    }

    void releaseAllIn(World world) {
        wanted().filter(chunk -> chunk.world().equals(world)).toList().forEach(this::release);
    }

    private Stream<ChunkAt> wanted() {
        return Stream.concat(awaited.stream(), held.stream());
    }

    private void addTicket(ChunkAt chunk) {
        if (awaited.remove(chunk)) {
            held.add(chunk);
            chunk.world().addPluginChunkTicket(chunk.x(), chunk.z(), plugin);
        }
    }

    private void release(ChunkAt chunk) {
        awaited.remove(chunk);
        if (held.remove(chunk)) {
            chunk.world().removePluginChunkTicket(chunk.x(), chunk.z(), plugin);
        }
    }

    private List<ChunkAt> chunks(String worldName, List<Column> columns) {
        World world = plugin.getServer().getWorld(worldName);
        return world == null ? List.of() : columns.stream().map(at -> new ChunkAt(world, at.x(), at.z())).toList();
    }
}
