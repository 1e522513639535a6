package vehicleframework.testserver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.plugin.EventExecutor;

/** Lets a test play a protection plugin, a lag cleaner or an admin's tool. */
public final class OtherPlugin {
    private final BukkitServer server;

    OtherPlugin(BukkitServer server) {
        this.server = server;
    }

    public void cancelSpawns(Predicate<TestEntity> which) {
        cancel(EntitySpawnEvent.class, event -> which.test((TestEntity) event.getEntity()));
    }

    public void cancelPlayerMounts() {
        cancel(EntityMountEvent.class, event -> event.getEntity() instanceof Player);
    }

    public void cancelPlayerTeleports() {
        cancel(PlayerTeleportEvent.class, event -> true);
    }

    /** As before 26, where the kick raises the quit event and saves the player before the join event is over. */
    public void kickOnJoining(TestPlayer unwelcome) {
        server.events.registerEvent(PlayerJoinEvent.class, new Listener() { }, EventPriority.NORMAL, (own, event) -> {
            if (((PlayerJoinEvent) event).getPlayer().getUniqueId().equals(unwelcome.id())) {
                unwelcome.quit();
            }
        }, null, false);
    }

    /** Guards the box between these corners, the least first, from all but its members. */
    public void guard(Point least, Point most, TestPlayer... members) {
        Region region = new Region(least, most, Stream.of(members).map(TestPlayer::id).toList());
        cancel(EntityDamageByEntityEvent.class, region::forbids);
        cancel(PlayerInteractEntityEvent.class, region::forbids);
        cancel(BreakEvent.class, region::forbids);
        cancel(Blasts.IgniteEvent.class, event -> region.shields(event.getBlock(), event.getEntity()));
        onExplosion(EventPriority.LOWEST, // As GriefPrevention does.
                event -> event.blockList().removeIf(block -> region.shields(block, event.getEntity())));
    }

    /** The blocks that a logging plugin would record as blown up from now on, and who lit the TNT. */
    public Map<Point, String> logExplosions() {
        Map<Point, String> log = new HashMap<>();
        onExplosion(EventPriority.MONITOR, event -> {
            Entity source = ((TNTPrimed) event.getEntity()).getSource();
            String name = source == null ? "#tnt" : source.getName();
            event.blockList().forEach(block -> log.put(((TestBlock) block).corner(), name));
        });
        return log;
    }

    private void onExplosion(EventPriority priority, Consumer<EntityExplodeEvent> handler) {
        server.events.registerEvent(EntityExplodeEvent.class, new Listener() { }, priority,
                (listener, event) -> handler.accept((EntityExplodeEvent) event), null, true);
    }

    /** The damage that a logging plugin would record from now on. */
    public List<EntityDamageEvent> logDamage() {
        List<EntityDamageEvent> log = new ArrayList<>();
        server.events.registerEvent(EntityDamageEvent.class, new Listener() { }, EventPriority.MONITOR,
                (listener, event) -> log.add((EntityDamageEvent) event), null, true);
        return log;
    }

    public <T extends Event & Cancellable> void cancel(Class<T> type, Predicate<T> when) {
        cancel(type, EventPriority.NORMAL, when);
    }

    public <T extends Event & Cancellable> void cancel(Class<T> type, EventPriority priority, Predicate<T> when) {
        EventExecutor executor = (listener, event) -> {
            if (type.isInstance(event) && when.test(type.cast(event))) {
                type.cast(event).setCancelled(true);
            }
        };
        server.events.registerEvent(type, new Listener() { }, priority, executor, null, false);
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

    /** Stands for the player of a BlockBreakEvent, whom the shim does not ask for and so has no stub. */
    static final class BreakEvent extends EntityEvent implements Cancellable {
        final TestBlock block;
        private boolean cancelled;

        BreakEvent(Entity player, TestBlock block) {
            super(player);
            this.block = block;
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
