package vehicleframework.paper.stage;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.event.player.PlayerTeleportEvent;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.base.Platform;

/**
 * Moves an entity with whatever rides it. The server's internal {@code setPos} does so quietly. The API's teleport,
 * used where that is missing, raises events on every call and on some versions makes riders drift.
 */
public final class EntityMover {
    private record Internals(Method getHandle, Method setPos) { }

    private final Platform platform;
    private final Map<Class<?>, Optional<Internals>> internals = new HashMap<>();
    private boolean teleporting;
    private boolean riderHeldBack;

    public EntityMover(Platform platform, Listeners listeners) {
        this.platform = platform;
        listeners.observeAll(PlayerTeleportEvent.class, event -> riderHeldBack |= event.isCancelled());
    }

    /** False when the entity or its rider was not allowed to go. */
    public boolean move(Entity entity, World world, Vec position) {
        return setPos(entity, position) || teleport(entity, world, position);
    }

    /** Whether the teleport or dismount that is being heard comes from {@link #move}. */
    public boolean isTeleporting() {
        return teleporting;
    }

    private boolean setPos(Entity entity, Vec position) {
        Internals found = internals.computeIfAbsent(entity.getClass(), type -> lookUp(entity)).orElse(null);
        if (found == null) {
            return false;
        }
        try {
            found.setPos().invoke(found.getHandle().invoke(entity), position.x(), position.y(), position.z());
            return true;
        } catch (ReflectiveOperationException broken) {
            internals.put(entity.getClass(), Optional.empty());
            return false;
        }
    }

    private static Optional<Internals> lookUp(Entity entity) {
        try {
            Method getHandle = entity.getClass().getMethod("getHandle");
            Class<?> handle = getHandle.invoke(entity).getClass();
            Method setPos = handle.getMethod("setPos", double.class, double.class, double.class);
            return Optional.of(new Internals(getHandle, setPos));
        } catch (ReflectiveOperationException missing) {
            return Optional.empty();
        }
    }

    private boolean teleport(Entity entity, World world, Vec position) {
        if (!ChunkAt.around(world, position).isLoaded()) {
            return false; // A teleport would wait for the chunk.
        }
        teleporting = true;
        riderHeldBack = false;
        try {
            return platform.teleportWithPassengers(entity, Places.location(world, position)) && !riderHeldBack;
        } finally {
            teleporting = false;
        }
    }
}
