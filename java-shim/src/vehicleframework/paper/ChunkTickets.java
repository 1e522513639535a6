package vehicleframework.paper;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Column;

/** Keeps chunks loaded for the core. Adding a ticket waits for its chunk, so each is added only once that is there. */
final class ChunkTickets {
    /** As many as {@link Terrain} can read. */
    static final int LOADS_PER_TICK = Terrain.SNAPSHOTS_PER_TICK;
    /** Enough for the whole corridor of one fast aircraft. A server that is behind is asked for no more. */
    static final int MOST_LOADING = 256;

    private final Plugin plugin;
    private final Platform platform;
    private final Players players;
    private final Set<ChunkAt> awaited = new LinkedHashSet<>();
    /** Those of the awaited that the server has been asked for. */
    private final Set<ChunkAt> loading = new HashSet<>();
    private final Set<ChunkAt> held = new HashSet<>();

    ChunkTickets(Plugin plugin, Platform platform, Players players) {
        this.plugin = plugin;
        this.platform = platform;
        this.players = players;
    }

    void hold(Order.HoldChunks order) {
        chunks(order.world(), order.chunks()).stream().filter(chunk -> !held.contains(chunk)).forEach(awaited::add);
    }

    /** Takes hold of awaited chunks that are there, whatever has loaded them, and asks for the nearest others. */
    void poll() {
        awaited.stream().filter(ChunkAt::isLoaded).toList().forEach(this::addTicket);
        List<ChunkAt> unasked = awaited.stream().filter(chunk -> !loading.contains(chunk)).toList();
        int room = Math.min(LOADS_PER_TICK, MOST_LOADING - loading.size());
        players.nearestFirst(unasked, chunk -> chunk).stream().limit(room).forEach(chunk -> {
            loading.add(chunk);
            platform.loadInBackground(chunk, () -> addTicket(chunk));
        });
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
        loading.remove(chunk);
        if (awaited.remove(chunk)) {
            held.add(chunk);
            chunk.world().addPluginChunkTicket(chunk.x(), chunk.z(), plugin);
        }
    }

    private void release(ChunkAt chunk) {
        awaited.remove(chunk);
        loading.remove(chunk);
        if (held.remove(chunk)) {
            chunk.world().removePluginChunkTicket(chunk.x(), chunk.z(), plugin);
        }
    }

    private List<ChunkAt> chunks(String worldName, List<Column> columns) {
        World world = plugin.getServer().getWorld(worldName);
        return world == null ? List.of() : columns.stream().map(at -> new ChunkAt(world, at.x(), at.z())).toList();
    }
}
