package vehicleframework.paper.stage;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerQuitEvent;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Players;

/** Light blocks that exist only on the clients of the players near. */
public final class Lights {
    public static final int RANGE_CHUNKS = 4;
    /** A chunk that reaches a client after its lights wipes them, so a player who has just arrived gets them again. */
    public static final int TICKS_TO_SETTLE = 40;
    private static final Set<String> AIR = Set.of("minecraft:air", "minecraft:cave_air");

    private record Spot(ChunkAt chunk, Cell cell) {
        /** Null where the chunk is not loaded, and so is on no client either. */
        BlockData realBlock() {
            return chunk.isLoaded() ? chunk.world().getBlockAt(cell.x(), cell.y(), cell.z()).getBlockData() : null;
        }

        void show(Player player, BlockData block) {
            player.sendBlockChange(new Location(chunk.world(), cell.x(), cell.y(), cell.z(), 0, 0), block);
        }
    }

    private static final class Viewer {
        private final UUID player;
        private final Set<Spot> lit = new HashSet<>();
        private ChunkAt chunk;
        private long settledTick;

        Viewer(UUID player) {
            this.player = player;
        }
    }

    private final Server server;
    private final Players players;
    private final BlockData light;
    private final Map<UUID, Set<Spot>> byVehicle = new HashMap<>();
    private final Map<UUID, Viewer> viewers = new HashMap<>();
    private final Set<Viewer> settling = new HashSet<>();
    /** Where lights have come or gone in this tick. */
    private final Set<ChunkAt> changed = new HashSet<>();
    private long ticks;

    public Lights(Server server, Players players, Listeners listeners) {
        this.server = server;
        this.players = players;
        light = server.createBlockData("minecraft:light[level=15]");
        listeners.observe(PlayerQuitEvent.class,
                quit -> settling.remove(viewers.remove(quit.getPlayer().getUniqueId())));
    }

    public void set(Order.SetLights order) {
        World world = server.getWorld(order.world());
        Set<Spot> spots = world == null ? Set.of() : order.cells().stream()
                .map(cell -> new Spot(new ChunkAt(world, cell.x() >> 4, cell.z() >> 4), cell))
                .collect(Collectors.toSet());
        Set<Spot> before = Objects.requireNonNullElse(
                spots.isEmpty() ? byVehicle.remove(order.vehicle()) : byVehicle.put(order.vehicle(), spots), Set.of());
        if (!spots.equals(before)) {
            Stream.concat(spots.stream(), before.stream()).map(Spot::chunk).forEach(changed::add);
        }
    }

    /** After the tick's orders, and the look at the players. */
    public void tick() {
        ticks++;
        players.forEachMoved((player, chunk) -> {
            Viewer viewer = viewers.computeIfAbsent(player, Viewer::new);
            if (viewer.chunk == null || !isWithin(1, chunk, viewer.chunk)) {
                viewer.settledTick = ticks + TICKS_TO_SETTLE;
                settling.add(viewer);
            }
            viewer.chunk = chunk;
            update(viewer, false);
        });
        for (Viewer viewer : settling.stream().filter(each -> each.settledTick == ticks).toList()) {
            settling.remove(viewer);
            update(viewer, true);
        }
        if (!changed.isEmpty()) {
            viewers.values().stream()
                    .filter(viewer -> changed.stream().anyMatch(other -> isWithin(RANGE_CHUNKS, viewer.chunk, other)))
                    .forEach(viewer -> update(viewer, false));
            changed.clear();
        }
    }

    public void forget(World world) {
        byVehicle.values().removeIf(spots -> spots.iterator().next().chunk().world().equals(world));
    }

    public void removeAll() {
        byVehicle.clear();
        viewers.values().forEach(viewer -> update(viewer, false));
    }

    /** The new lights come before the old ones go, so that there is no dark moment. */
    private void update(Viewer viewer, boolean again) {
        if (byVehicle.isEmpty() && viewer.lit.isEmpty()) {
            return;
        }
        Set<Spot> wanted = byVehicle.values().stream()
                .flatMap(Set::stream)
                .filter(spot -> isWithin(RANGE_CHUNKS, viewer.chunk, spot.chunk()))
                .collect(Collectors.toSet());
        if (wanted.isEmpty() && viewer.lit.isEmpty()) {
            return;
        }
        Player player = server.getPlayer(viewer.player);
        for (Spot spot : wanted) {
            if ((again || !viewer.lit.contains(spot)) && isAir(spot.realBlock())) {
                spot.show(player, light);
                viewer.lit.add(spot);
            }
        }
        World world = player.getWorld();
        viewer.lit.stream()
                .filter(spot -> !wanted.contains(spot) && spot.chunk().world().equals(world))
                .forEach(spot -> Optional.ofNullable(spot.realBlock()).ifPresent(real -> spot.show(player, real)));
        viewer.lit.retainAll(wanted);
    }

    private static boolean isAir(BlockData block) {
        return block != null && AIR.contains(block.getAsString());
    }

    private static boolean isWithin(int chunks, ChunkAt one, ChunkAt other) {
        return one.world().equals(other.world())
                && Math.max(Math.abs(one.x() - other.x()), Math.abs(one.z() - other.z())) <= chunks;
    }
}
