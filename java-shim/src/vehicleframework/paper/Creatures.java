package vehicleframework.paper;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.util.BoundingBox;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Vec;

/** Reports how the bodies in watched chunks have changed. Searching a box, unlike asking a chunk, loads nothing. */
final class Creatures {
    /** How far below and above a world's blocks a creature is still found. */
    private static final int HEADROOM_BLOCKS = 1024;
    /** One search covers the watched chunks of a square of 16 by 16. */
    private static final int REGION_SHIFT = 4;

    /** Chunks, with both edges included. */
    private record Area(int west, int north, int east, int south) {
        Area with(Area other) {
            return new Area(Math.min(west, other.west), Math.min(north, other.north), Math.max(east, other.east),
                    Math.max(south, other.south));
        }
    }

    private final Server server;
    private final OwnedEntities entities;
    private final Reporter reporter;
    private final Map<String, Set<Column>> watched = new LinkedHashMap<>();
    private final Map<String, Map<UUID, Event.Creature>> lastSeen = new HashMap<>();

    Creatures(Server server, OwnedEntities entities, Reporter reporter) {
        this.server = server;
        this.entities = entities;
        this.reporter = reporter;
    }

    void watch(Order.WatchCreatures order) {
        watched.computeIfAbsent(order.world(), first -> new LinkedHashSet<>()).addAll(order.chunks());
    }

    void unwatch(Order.UnwatchCreatures order) {
        Set<Column> chunks = watched.get(order.world());
        if (chunks != null) {
            order.chunks().forEach(chunks::remove);
        }
    }

    void poll() {
        watched.forEach((world, chunks) -> reportChanges(world, look(world, chunks)));
        watched.values().removeIf(Set::isEmpty);
    }

    void forget(World world) {
        lastSeen.remove(world.getName());
    }

    void clear() {
        watched.clear();
        lastSeen.clear();
    }

    private void reportChanges(String world, Map<UUID, Event.Creature> now) {
        Map<UUID, Event.Creature> before = Objects.requireNonNullElse(lastSeen.put(world, now), Map.of());
        List<Event.Creature> moved =
                now.values().stream().filter(body -> !body.equals(before.get(body.creature()))).toList();
        List<UUID> gone = before.keySet().stream().filter(id -> !now.containsKey(id)).toList();
        if (!moved.isEmpty() || !gone.isEmpty()) {
            reporter.report(new Event.CreaturesMoved(world, moved, gone));
        }
    }

    private Map<UUID, Event.Creature> look(String worldName, Set<Column> chunks) {
        Map<UUID, Event.Creature> found = new LinkedHashMap<>();
        World world = chunks.isEmpty() ? null : server.getWorld(worldName);
        if (world != null) {
            Map<Column, Area> regions = new LinkedHashMap<>();
            for (Column chunk : chunks) {
                Column region = new Column(chunk.x() >> REGION_SHIFT, chunk.z() >> REGION_SHIFT);
                regions.merge(region, new Area(chunk.x(), chunk.z(), chunk.x(), chunk.z()), Area::with);
            }
            regions.values().forEach(area -> search(world, area, chunks, found));
        }
        return found;
    }

    private void search(World world, Area area, Set<Column> chunks, Map<UUID, Event.Creature> found) {
        BoundingBox box = new BoundingBox(area.west * 16, world.getMinHeight() - HEADROOM_BLOCKS, area.north * 16,
                area.east * 16 + 16, world.getMaxHeight() + HEADROOM_BLOCKS, area.south * 16 + 16);
        for (Entity entity : world.getNearbyEntities(box)) {
            if (entity instanceof LivingEntity && isBody(entity)) {
                Vec position = Places.position(entity.getLocation());
                ChunkAt chunk = ChunkAt.around(world, position);
                if (chunks.contains(new Column(chunk.x(), chunk.z()))) {
                    UUID id = entity.getUniqueId();
                    found.put(id, new Event.Creature(id, position, entity.getWidth(), entity.getHeight()));
                }
            }
        }
    }

    private boolean isBody(Entity entity) {
        boolean solid = switch (entity) {
            case Player player -> player.getGameMode() != GameMode.SPECTATOR;
            case ArmorStand stand -> stand.isVisible() && !stand.isMarker();
            default -> !entities.owns(entity);
        };
        return solid && !entity.isDead() && entity.isVisibleByDefault();
    }
}
