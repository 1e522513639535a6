package vehicleframework.paper.terrain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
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
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Platform;
import vehicleframework.paper.base.Players;
import vehicleframework.paper.base.Reporter;

/** The sections that the core watches, and the order in which their chunks are read. */
public final class Terrain {
    private final Plugin plugin;
    private final Platform platform;
    private final Reporter reporter;
    private final Map<ChunkAt, List<WatchedSection>> watched = new HashMap<>();
    /** A vehicle may be waiting for one of these, so they go before those that are only to be refreshed. */
    private final Backlog toRead;
    private final SequencedSet<ChunkAt> toRefresh = new LinkedHashSet<>();
    private final Set<WatchedSection> beingRead = new LinkedHashSet<>();
    private final Set<WatchedSection> marked = new LinkedHashSet<>();
    private BlockStates states;

    public Terrain(Plugin plugin, Platform platform, Players players, Reporter reporter, Listeners listeners) {
        this.plugin = plugin;
        this.platform = platform;
        this.reporter = reporter;
        toRead = new Backlog(players);
        states = new BlockStates(plugin.getServer(), reporter);
        listeners.observe(ChunkLoadEvent.class, event -> sectionsIn(ChunkAt.of(event)).forEach(this::enqueue));
        listeners.observe(ChunkUnloadEvent.class, event -> unload(ChunkAt.of(event)));
    }

    public void beginEpoch() {
        List.copyOf(watched.keySet()).forEach(this::unwatch);
        states = new BlockStates(plugin.getServer(), reporter);
    }

    public void forget(World world) {
        watched.keySet().stream().filter(chunk -> chunk.world().equals(world)).toList().forEach(this::unwatch);
    }

    public void watch(Order.Watch order) {
        forEachSection(order.world(), order.sections(), (chunk, at) -> {
            WatchedSection section = sectionAt(chunk, at.y());
            if (section == null) {
                section = new WatchedSection(chunk, at, states, reporter);
                watched.computeIfAbsent(chunk, first -> new ArrayList<>()).add(section);
            }
            if (!section.isWanted()) {
                enqueue(section);
            }
        });
    }

    public void unwatch(Order.Unwatch order) {
        forEachSection(order.world(), order.sections(), (chunk, at) -> {
            WatchedSection section = sectionAt(chunk, at.y());
            if (section != null && watched.get(chunk).size() == 1) {
                unwatch(chunk);
            } else if (section != null) {
                watched.get(chunk).remove(section);
                drop(section);
            }
        });
    }

    /** Notes a block that an event is about to change, to be read once the event is over. */
    void mark(World world, int x, int y, int z) {
        WatchedSection section = sectionAt(new ChunkAt(world, x >> 4, z >> 4), y >> 4);
        if (section != null) {
            section.mark(Cells.index(x, y, z));
            marked.add(section);
        }
    }

    /** Marks wait while a section is being read, then follow it in the same frame: old never overwrites new. */
    public void poll() {
        for (WatchedSection section : take(beingRead, WatchedSection::hasFinishedReading)) {
            if (!section.sendReading() || section.isWanted()) {
                enqueue(section);
            }
        }
        take(marked, section -> !section.isBeingRead()).forEach(WatchedSection::sendChanges);
        startReadings();
        toRead.tick();
    }

    private void startReadings() {
        List<SectionReading> readings = new ArrayList<>();
        Ration ration = new Ration(System::nanoTime);
        while (!toRead.isEmpty() && ration.takeNew()) {
            startReading(toRead.takeFirst(), readings);
        }
        while (!toRefresh.isEmpty() && ration.takeRefresh()) {
            startReading(toRefresh.removeFirst(), readings);
        }
        if (!readings.isEmpty()) {
            plugin.getServer().getScheduler().runTaskAsynchronously(plugin, () -> readings.forEach(Runnable::run));
        }
    }

    /** The end of a section's last reading brings it back here, and so does the load of its chunk. */
    private void startReading(ChunkAt chunk, List<SectionReading> readings) {
        toRead.remove(chunk);
        toRefresh.remove(chunk);
        ChunkSnapshot snapshot = null;
        for (WatchedSection section : chunk.isLoaded() ? sectionsIn(chunk) : List.<WatchedSection>of()) {
            if (section.isWanted() && !section.isBeingRead()) {
                snapshot = snapshot == null ? snapshot(chunk) : snapshot;
                readings.add(section.startReading(snapshot));
                beingRead.add(section);
            }
        }
    }

    private ChunkSnapshot snapshot(ChunkAt chunk) {
        return platform.snapshot(chunk.world().getChunkAt(chunk.x(), chunk.z()));
    }

    private void enqueue(WatchedSection section) {
        section.want();
        if (section.wasSent()) {
            toRefresh.add(section.chunk());
        } else {
            toRead.add(section.chunk());
        }
    }

    private void unload(ChunkAt chunk) {
        if (watched.containsKey(chunk)) {
            watched.get(chunk).forEach(this::drop);
            reporter.report(new Event.ChunkUnloaded(chunk.world().getName(), new Column(chunk.x(), chunk.z())));
        }
    }

    private void unwatch(ChunkAt chunk) {
        watched.remove(chunk).forEach(this::drop);
        toRead.remove(chunk);
        toRefresh.remove(chunk);
    }

    private void drop(WatchedSection section) {
        section.forget();
        beingRead.remove(section);
        marked.remove(section);
    }

    private List<WatchedSection> sectionsIn(ChunkAt chunk) {
        return watched.getOrDefault(chunk, List.of());
    }

    /** Null if it is not watched. */
    private WatchedSection sectionAt(ChunkAt chunk, int y) {
        for (WatchedSection section : sectionsIn(chunk)) {
            if (section.y() == y) {
                return section;
            }
        }
        return null;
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
