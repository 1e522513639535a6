package vehicleframework.paper;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.bukkit.ChunkSnapshot;
import org.bukkit.World;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;

/** The sections that the core watches, and the order in which they are read. */
final class Terrain {
    /** At 15 blocks a tick, a corridor gains up to 4 chunks a tick, and has as many to refresh. */
    static final int SNAPSHOTS_PER_TICK = 16;

    private final Plugin plugin;
    private final Platform platform;
    private final Players players;
    private final Reporter reporter;
    private final Map<ChunkAt, Map<Integer, WatchedSection>> watched = new HashMap<>();
    /** A vehicle may be waiting for one of these, so they go before those that are only to be refreshed. */
    private final Set<WatchedSection> toRead = new LinkedHashSet<>();
    private final Set<WatchedSection> toRefresh = new LinkedHashSet<>();
    private final Set<WatchedSection> beingRead = new LinkedHashSet<>();
    private final Set<WatchedSection> marked = new LinkedHashSet<>();
    private BlockStates states;

    Terrain(Plugin plugin, Platform platform, Players players, Reporter reporter, Listeners listeners) {
        this.plugin = plugin;
        this.platform = platform;
        this.players = players;
        this.reporter = reporter;
        states = new BlockStates(plugin.getServer(), reporter);
        listeners.observe(ChunkLoadEvent.class, event -> toRead.addAll(sectionsIn(ChunkAt.of(event)).values()));
        listeners.observe(ChunkUnloadEvent.class, event -> unload(ChunkAt.of(event)));
    }

    void beginEpoch() {
        List.copyOf(watched.keySet()).forEach(this::unwatch);
        states = new BlockStates(plugin.getServer(), reporter);
    }

    void forget(World world) {
        watched.keySet().stream().filter(chunk -> chunk.world().equals(world)).toList().forEach(this::unwatch);
    }

    void watch(Order.Watch order) {
        forEachSection(order.world(), order.sections(), (chunk, at) -> enqueue(
                watched.computeIfAbsent(chunk, first -> new HashMap<>())
                        .computeIfAbsent(at.y(), y -> new WatchedSection(chunk, at, states, reporter))));
    }

    void unwatch(Order.Unwatch order) {
        forEachSection(order.world(), order.sections(), (chunk, at) -> {
            Map<Integer, WatchedSection> column = sectionsIn(chunk);
            if (column.containsKey(at.y())) {
                drop(column.remove(at.y()));
            }
            if (column.isEmpty()) {
                watched.remove(chunk);
            }
        });
    }

    /** Notes a block that an event is about to change, to be read once the event is over. */
    void mark(World world, int x, int y, int z) {
        WatchedSection section = sectionsIn(new ChunkAt(world, x >> 4, z >> 4)).get(y >> 4);
        if (section != null) {
            section.mark(Cells.index(x, y, z));
            marked.add(section);
        }
    }

    /** Marks wait while a section is being read, then follow it in the same frame: old never overwrites new. */
    void poll() {
        for (WatchedSection section : take(beingRead, WatchedSection::hasFinishedReading)) {
            if (!section.sendReading()) {
                enqueue(section);
            }
        }
        take(marked, section -> !section.isBeingRead()).forEach(WatchedSection::sendChanges);
        startReadings();
    }

    private void startReadings() {
        Map<ChunkAt, ChunkSnapshot> snapshots = new HashMap<>();
        List<SectionReading> readings = new ArrayList<>();
        List<WatchedSection> waiting = new ArrayList<>(players.nearestFirst(toRead, WatchedSection::chunk));
        waiting.addAll(toRefresh);
        for (WatchedSection section : waiting) {
            ChunkAt chunk = section.chunk();
            if (section.isBeingRead() || snapshots.size() == SNAPSHOTS_PER_TICK && !snapshots.containsKey(chunk)) {
                continue;
            }
            toRead.remove(section);
            toRefresh.remove(section);
            if (chunk.isLoaded()) { // If not, its load event brings the section back.
                readings.add(section.startReading(snapshots.computeIfAbsent(chunk, this::snapshot)));
                beingRead.add(section);
            }
        }
        if (!readings.isEmpty()) {
            plugin.getServer().getScheduler().runTaskAsynchronously(plugin, () -> readings.forEach(Runnable::run));
        }
    }

    private ChunkSnapshot snapshot(ChunkAt chunk) {
        return platform.snapshot(chunk.world().getChunkAt(chunk.x(), chunk.z()));
    }

    private void enqueue(WatchedSection section) {
        (section.wasSent() ? toRefresh : toRead).add(section);
    }

    private void unload(ChunkAt chunk) {
        if (watched.containsKey(chunk)) {
            watched.get(chunk).values().forEach(this::drop);
            reporter.report(new Event.ChunkUnloaded(chunk.world().getName(), new Column(chunk.x(), chunk.z())));
        }
    }

    private void unwatch(ChunkAt chunk) {
        watched.remove(chunk).values().forEach(this::drop);
    }

    private void drop(WatchedSection section) {
        section.forget();
        List.of(toRead, toRefresh, beingRead, marked).forEach(queue -> queue.remove(section));
    }

    private Map<Integer, WatchedSection> sectionsIn(ChunkAt chunk) {
        return watched.getOrDefault(chunk, Map.of());
    }

    private void forEachSection(String worldName, List<Cell> sections, BiConsumer<ChunkAt, Cell> action) {
        World world = plugin.getServer().getWorld(worldName);
        if (world != null) {
            sections.forEach(at -> action.accept(new ChunkAt(world, at.x(), at.z()), at));
        }
    }

    private static List<WatchedSection> take(Set<WatchedSection> queue, Predicate<WatchedSection> isReady) {
        List<WatchedSection> ready = queue.stream().filter(isReady).toList();
        ready.forEach(queue::remove);
        return ready;
    }
}
