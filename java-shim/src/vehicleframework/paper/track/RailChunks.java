package vehicleframework.paper.track;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.base.Tables;

/** The chunks that have track: whether they are loaded, and where in them no block may be placed. */
final class RailChunks {
    private record KeepOut(Set<Cell> floors, int headroom) {
        boolean holds(Block block) {
            return IntStream.range(0, headroom)
                    .anyMatch(up -> floors.contains(new Cell(block.getX(), block.getY() - up, block.getZ())));
        }
    }

    private final Server server;
    private final RailDisplays displays;
    private final Reporter reporter;
    private final Tables tables;
    private final Set<ChunkAt> watched = new HashSet<>();
    private final Map<ChunkAt, KeepOut> drawn = new HashMap<>();

    RailChunks(Server server, RailDisplays displays, Reporter reporter, Tables tables, Listeners listeners) {
        this.server = server;
        this.displays = displays;
        this.reporter = reporter;
        this.tables = tables;
        listeners.observe(ChunkLoadEvent.class, event -> report(ChunkAt.of(event), true));
        listeners.observe(ChunkUnloadEvent.class, event -> unload(ChunkAt.of(event)));
        listeners.anticipate(BlockPlaceEvent.class, this::keepOut);
    }

    void watch(Order.WatchRails order) {
        World world = server.getWorld(order.world());
        if (world != null) {
            order.chunks().stream()
                    .map(column -> new ChunkAt(world, column.x(), column.z()))
                    .filter(chunk -> watched.add(chunk) && chunk.isLoaded())
                    .forEach(chunk -> report(chunk, true));
        }
    }

    void draw(Order.DrawRails order) {
        ChunkAt chunk = new ChunkAt(server.getWorld(order.world()), order.chunk().x(), order.chunk().z());
        if (chunk.world() != null && chunk.isLoaded()) {
            drawn.put(chunk, new KeepOut(Set.copyOf(order.keepOut()), order.headroom()));
            displays.show(chunk, order.pieces());
        }
    }

    /** In this chunk, or one next to it. */
    boolean hasRailsBy(ChunkAt chunk) {
        return around(chunk).findAny().isPresent();
    }

    void tick() {
        displays.tick();
    }

    /** What is drawn stays, so that a new core starts without a flicker. */
    void stopWatching() {
        watched.clear();
    }

    void forget(World world) {
        watched.removeIf(chunk -> chunk.world().equals(world));
        drawn.keySet().removeIf(chunk -> chunk.world().equals(world));
        displays.removeAllIn(world);
    }

    private void unload(ChunkAt chunk) {
        if (drawn.remove(chunk) != null) {
            displays.abandon(chunk);
        }
        report(chunk, false);
    }

    private void report(ChunkAt chunk, boolean loaded) {
        if (watched.contains(chunk)) {
            Column column = new Column(chunk.x(), chunk.z());
            reporter.report(new Event.RailChunkChanged(chunk.world().getName(), column, loaded));
        }
    }

    private void keepOut(BlockPlaceEvent event) {
        Block block = event.getBlock();
        ChunkAt chunk = new ChunkAt(block.getWorld(), block.getX() >> 4, block.getZ() >> 4);
        if (around(chunk).anyMatch(keepOut -> keepOut.holds(block))) {
            event.setCancelled(true);
            event.getPlayer().sendMessage(tables.messages().text(event.getPlayer().getLocale(), "keep-out"));
        }
    }

    private Stream<KeepOut> around(ChunkAt middle) {
        return IntStream.range(0, 9)
                .mapToObj(at -> new ChunkAt(middle.world(), middle.x() + at % 3 - 1, middle.z() + at / 3 - 1))
                .map(drawn::get)
                .filter(Objects::nonNull);
    }
}
