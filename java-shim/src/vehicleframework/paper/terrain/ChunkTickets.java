package vehicleframework.paper.terrain;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Order;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Platform;
import vehicleframework.paper.base.Players;

/** Keeps chunks loaded for the core. Adding a ticket waits for its chunk, so each is added only once that is there. */
public final class ChunkTickets {
    /** As many as {@link Terrain} is sure to read. */
    public static final int LOADS_PER_TICK = Ration.LEAST_NEW;
    /** Enough for the whole corridor of one fast aircraft. A server that is behind is asked for no more. */
    public static final int MOST_LOADING = 256;

    private final Plugin plugin;
    private final Platform platform;
    private final Set<ChunkAt> awaited = new LinkedHashSet<>();
    /** Each of the awaited that was not loaded is in one of these two. */
    private final Backlog unasked;
    private final Set<ChunkAt> loading = new HashSet<>();
    private final Set<ChunkAt> held = new HashSet<>();

    public ChunkTickets(Plugin plugin, Platform platform, Players players) {
        this.plugin = plugin;
        this.platform = platform;
        unasked = new Backlog(players);
    }

    public void hold(Order.HoldChunks order) {
        for (ChunkAt chunk : ChunkAt.all(plugin.getServer(), order.world(), order.chunks())) {
            if (!held.contains(chunk) && awaited.add(chunk) && !chunk.isLoaded()) {
                unasked.add(chunk);
            }
        }
    }

    /** Takes hold of awaited chunks that are there, whatever has loaded them, and asks for the nearest others. */
    public void poll() {
        awaited.stream().filter(ChunkAt::isLoaded).toList().forEach(this::addTicket);
        int room = Math.min(LOADS_PER_TICK, MOST_LOADING - loading.size());
        for (int asked = 0; asked < room && !unasked.isEmpty(); asked++) {
            ChunkAt chunk = unasked.takeFirst();
            loading.add(chunk);
            platform.loadInBackground(chunk, () -> addTicket(chunk));
        }
        unasked.tick();
    }

    public void release(Order.ReleaseChunks order) {
        ChunkAt.all(plugin.getServer(), order.world(), order.chunks()).forEach(this::release);
    }

    public void releaseAll() {
        wanted().toList().forEach(this::release);
    }

    public void releaseAllIn(World world) {
        wanted().filter(chunk -> chunk.world().equals(world)).toList().forEach(this::release);
    }

    private Stream<ChunkAt> wanted() {
        return Stream.concat(awaited.stream(), held.stream());
    }

    private void addTicket(ChunkAt chunk) {
        unasked.remove(chunk);
        loading.remove(chunk);
        if (awaited.remove(chunk)) {
            held.add(chunk);
            chunk.world().addPluginChunkTicket(chunk.x(), chunk.z(), plugin);
        }
    }

    private void release(ChunkAt chunk) {
        awaited.remove(chunk);
        unasked.remove(chunk);
        loading.remove(chunk);
        if (held.remove(chunk)) {
            chunk.world().removePluginChunkTicket(chunk.x(), chunk.z(), plugin);
        }
    }
}
