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
            chunks.forEach(chunk -> search(new ChunkAt(world, chunk.x(), chunk.z()), found));
        }
        return found;
    }

    private void search(ChunkAt chunk, Map<UUID, Event.Creature> found) {
        World world = chunk.world();
        BoundingBox column = new BoundingBox(chunk.x() * 16, world.getMinHeight() - HEADROOM_BLOCKS, chunk.z() * 16,
                chunk.x() * 16 + 16, world.getMaxHeight() + HEADROOM_BLOCKS, chunk.z() * 16 + 16);
        for (Entity entity : world.getNearbyEntities(column)) {
            if (isBody(entity)) {
                Vec position = Places.position(entity.getLocation());
                if (ChunkAt.around(world, position).equals(chunk)) { // It may only lean in from next door.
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
            default -> entity instanceof LivingEntity && !entities.owns(entity);
        };
        return solid && !entity.isDead() && entity.isVisibleByDefault();
    }
}
