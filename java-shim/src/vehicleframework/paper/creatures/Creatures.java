package vehicleframework.paper.creatures;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerQuitEvent;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.PackedPlaces;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.stage.OwnedEntities;

/**
 * Reports how the bodies in watched chunks have changed. It follows every player, and each mob from when a search
 * finds it until it leaves the watched squares.
 */
public final class Creatures {
    /** A creature's size, and whether it is solid at all, seldom change. */
    public static final int TICKS_BETWEEN_MEASURES = 5;
    private static final int UNREPORTED = -1;

    private final Server server;
    private final OwnedEntities entities;
    private final Reporter reporter;
    private final Lookouts lookouts = new Lookouts();
    private final Map<UUID, Trail> trails = new LinkedHashMap<>();
    private final BitSet numbers = new BitSet();
    private final List<Integer> gone = new ArrayList<>();
    private final List<Event.Creature> described = new ArrayList<>();
    private final PackedPlaces places = new PackedPlaces();
    private long ticks;

    public Creatures(Server server, OwnedEntities entities, Reporter reporter, Listeners listeners) {
        this.server = server;
        this.entities = entities;
        this.reporter = reporter;
        listeners.observeJoins(player -> follow(player).online = true);
        listeners.observe(PlayerQuitEvent.class, event -> follow(event.getPlayer()).online = false);
    }

    public void watch(Order.WatchCreatures order) {
        ChunkAt.all(server, order.world(), order.chunks()).forEach(lookouts::watch);
    }

    public void unwatch(Order.UnwatchCreatures order) {
        ChunkAt.all(server, order.world(), order.chunks()).forEach(lookouts::unwatch);
    }

    public void poll() {
        if (lookouts.isEmpty() && numbers.isEmpty()) {
            trails.values().removeIf(trail -> !trail.online);
            return;
        }
        ticks++;
        lookouts.search(entity -> {
            if (entity instanceof LivingEntity && !entities.owns(entity)) {
                follow(entity);
            }
        });
        trails.values().removeIf(trail -> !trail.goesOn());
        if (!gone.isEmpty() || !places.isEmpty()) {
            reporter.report(new Event.CreaturesMoved(List.copyOf(gone), List.copyOf(described), places.take()));
            gone.clear();
            described.clear();
        }
    }

    public void forget(World world) {
        lookouts.forget(world);
        trails.values().forEach(trail -> trail.square = null);
    }

    public void beginEpoch() {
        lookouts.clear();
        trails.clear();
        numbers.clear();
        server.getOnlinePlayers().forEach(player -> follow(player).online = true);
    }

    /** A player who has come back is another entity. */
    private Trail follow(Entity entity) {
        Trail trail = trails.computeIfAbsent(entity.getUniqueId(), Trail::new);
        trail.entity = entity;
        return trail;
    }

    private static boolean isSolid(Entity entity) {
        boolean solid = switch (entity) {
            case Player player -> player.getGameMode() != GameMode.SPECTATOR;
            case ArmorStand stand -> stand.isVisible() && !stand.isMarker();
            default -> true;
        };
        return solid && entity.isVisibleByDefault();
    }

    /** One creature, and what the core knows of it. */
    private final class Trail {
        private final UUID id;
        private final int turn = trails.size() % TICKS_BETWEEN_MEASURES;
        private Entity entity;
        private boolean online;
        private Lookouts.Square square;
        private int number = UNREPORTED;
        private Event.Creature description;
        private World world;
        private double x;
        private double y;
        private double z;

        Trail(UUID id) {
            this.id = id;
        }

        /** Reports what is new. False when it need be followed no further. */
        boolean goesOn() {
            boolean alive = entity.isValid();
            Location location = entity.getLocation();
            ChunkAt chunk = ChunkAt.around(location);
            if (square == null || !square.holds(chunk)) {
                square = lookouts.around(chunk);
            }
            if (!alive || square == null || !square.watches(chunk)) {
                withdraw();
            } else if (number == UNREPORTED || ticks % TICKS_BETWEEN_MEASURES == turn || chunk.world() != world) {
                measure(location);
            } else if (hasMovedTo(location)) {
                place(location);
            }
            return online || alive && square != null;
        }

        private void measure(Location location) {
            if (!isSolid(entity)) {
                withdraw();
                return;
            }
            if (number == UNREPORTED) {
                number = numbers.nextClearBit(0);
                numbers.set(number);
            }
            world = location.getWorld();
            Event.Creature now = new Event.Creature(number, id, world.getName(), entity.getWidth(), entity.getHeight());
            if (!now.equals(description)) {
                description = now;
                described.add(now);
                place(location);
            } else if (hasMovedTo(location)) {
                place(location);
            }
        }

        private boolean hasMovedTo(Location location) {
            return location.getX() != x || location.getY() != y || location.getZ() != z;
        }

        private void place(Location location) {
            x = location.getX();
            y = location.getY();
            z = location.getZ();
            places.add(number, x, y, z);
        }

        private void withdraw() {
            if (number != UNREPORTED) {
                gone.add(number);
                numbers.clear(number);
                number = UNREPORTED;
                description = null;
                world = null;
            }
        }
    }
}
