package vehicleframework.testserver;

import java.util.function.Predicate;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.plugin.EventExecutor;

/** Lets a test play a protection plugin, a lag cleaner or an admin's tool. */
public final class OtherPlugin {
    private final BukkitServer server;

    OtherPlugin(BukkitServer server) {
        this.server = server;
    }

    public void cancelSpawns(Predicate<TestEntity> which) {
        cancel(SpawnEvent.class, event -> which.test((TestEntity) event.getEntity()));
    }

    public void cancelPlayerMounts() {
        cancel(MountEvent.class, event -> event.getEntity() instanceof Player);
    }

    public void cancelPlayerTeleports() {
        cancel(PlayerTeleportEvent.class, event -> true);
    }

    public <T extends Event & Cancellable> void cancel(Class<T> type, Predicate<T> when) {
        EventExecutor executor = (listener, event) -> {
            if (type.isInstance(event) && when.test(type.cast(event))) {
                type.cast(event).setCancelled(true);
            }
        };
        server.events.registerEvent(type, new Listener() { }, EventPriority.NORMAL, executor, null, false);
    }

    public void stopCancelling() {
        server.events.unregister(null);
    }

    /** Raises any event that the server could. True unless it ends up cancelled. */
    public boolean raise(Event event) {
        return server.events.raise(event);
    }

    /** A persistent display of its own. */
    public TestDisplay spawn(TestWorld world, Point at) {
        TestDisplay display = new TestDisplay(world, at);
        world.add(display);
        return display;
    }

    /** A persistent copy with the original's tags, as a world editor or an old backup leaves. */
    public TestDisplay copy(TestEntity original) {
        TestDisplay copy = spawn(original.world, original.position());
        copy.tags.values().putAll(original.tags.values());
        return copy;
    }

    public void remove(TestEntity entity) {
        entity.discard();
    }

    /** Stands for the server's EntitySpawnEvent, which the shim does not hear and so has no stub. */
    static final class SpawnEvent extends Veto {
        SpawnEvent(Entity entity) {
            super(entity);
        }
    }

    /** Likewise for EntityMountEvent. */
    static final class MountEvent extends Veto {
        MountEvent(Entity rider) {
            super(rider);
        }
    }

    private abstract static class Veto extends EntityEvent implements Cancellable {
        private boolean cancelled;

        Veto(Entity entity) {
            super(entity);
        }

        public static HandlerList getHandlerList() {
            return null;
        }

        @Override
        public boolean isCancelled() {
            return cancelled;
        }

        @Override
        public void setCancelled(boolean cancel) {
            cancelled = cancel;
        }
    }
}
