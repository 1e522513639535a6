package vehicleframework.paper.creatures;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.bukkit.inventory.ItemStack;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Platform;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.stage.EntityMover;
import vehicleframework.paper.stage.ShownVehicle;
import vehicleframework.paper.stage.Stage;
import vehicleframework.render.Poses;

/** The mobs in entity seats and harnesses, and every way in which a hold begins and ends. */
public final class HeldMobs {
    private static final Set<DamageCause> HARM_OF_BEING_HELD =
            Set.of(DamageCause.SUFFOCATION, DamageCause.FALL, DamageCause.CRAMMING);

    private final Server server;
    private final Platform platform;
    private final Stage stage;
    private final EntityMover mover;
    private final Reporter reporter;
    private final Map<UUID, HeldMob> byId = new LinkedHashMap<>();

    public HeldMobs(Server server, Platform platform, Stage stage, EntityMover mover, Reporter reporter,
            Listeners listeners) {
        this.server = server;
        this.platform = platform;
        this.stage = stage;
        this.mover = mover;
        this.reporter = reporter;
        listeners.observe(EntityRemoveEvent.class, this::noteRemoval);
        listeners.intercept(EntityDamageEvent.class,
                event -> event.setCancelled(holds(event.getEntity()) && HARM_OF_BEING_HELD.contains(event.getCause())));
        listeners.intercept(EntityMountEvent.class,
                event -> event.setCancelled(holds(event.getEntity()) || holds(event.getMount())));
        listeners.intercept(EntityTeleportEvent.class, this::keepInPlace);
        listeners.intercept(EntityPortalEvent.class, this::keepInPlace);
    }

    public boolean holds(Entity entity) {
        return !byId.isEmpty() && byId.containsKey(entity.getUniqueId());
    }

    public void hold(Order.HoldMob order) {
        ShownVehicle vehicle = stage.find(order.vehicle()).orElse(null);
        Entity entity = server.getEntity(order.creature());
        if (vehicle != null && entity instanceof Mob mob && canTake(mob, vehicle, order)) {
            take(new HeldMob(mob, vehicle, order.offset(), mover));
            return;
        }
        byId.computeIfPresent(order.creature(), (id, held) -> held.vehicle() == vehicle ? null : held);
        boolean forGood = vehicle != null && (entity != null || isAllLoadedWithinReach(vehicle, order));
        reporter.report(new Event.MobLost(order.vehicle(), order.creature(), forGood));
    }

    public void release(Order.ReleaseMob order) {
        HeldMob held = byId.remove(order.creature());
        if (held != null && held.isPresent()) {
            held.setDown(order.position());
        }
    }

    public void tick() {
        for (HeldMob held : List.copyOf(byId.values())) {
            if (stage.find(held.vehicle().id()).orElse(null) != held.vehicle()) {
                byId.remove(held.mob().getUniqueId());
                held.letGo();
            } else if (held.isPresent() && held.follow()) {
                platform.halt(held.mob());
            } else {
                byId.remove(held.mob().getUniqueId());
                reportLoss(held, !held.wasUnloaded());
            }
        }
    }

    public void close() {
        byId.values().forEach(HeldMob::letGo);
        byId.clear();
    }

    private boolean canTake(Mob mob, ShownVehicle vehicle, Order.HoldMob order) {
        HeldMob earlier = byId.get(order.creature());
        boolean aboard = earlier != null && earlier.vehicle() == vehicle;
        return Mobs.isLoose(mob) && mob.getWorld().equals(vehicle.world())
                && (aboard || Mobs.distance(mob, Poses.toWorld(vehicle.pose(), order.offset())) <= order.reach());
    }

    private void take(HeldMob held) {
        Mob mob = held.mob();
        HeldMob earlier = byId.put(mob.getUniqueId(), held);
        if (earlier != null && !earlier.vehicle().id().equals(held.vehicle().id())) {
            reportLoss(earlier, true);
        }
        mob.setRemoveWhenFarAway(false); // For life, as by a name tag: it must still be there when its vehicle returns.
        if (mob.isLeashed()) {
            returnLead(mob);
        }
        reporter.report(new Event.MobHeld(held.vehicle().id(), Mobs.describe(mob)));
    }

    private void returnLead(Mob mob) {
        Entity holder = mob.getLeashHolder();
        mob.setLeashHolder(null);
        ItemStack lead = server.getItemFactory().createItemStack("minecraft:lead");
        if (!(holder instanceof Player player && player.getInventory().addItem(lead).isEmpty())) {
            holder.getWorld().dropItem(holder.getLocation(), lead);
        }
    }

    private void reportLoss(HeldMob held, boolean forGood) {
        reporter.report(new Event.MobLost(held.vehicle().id(), held.mob().getUniqueId(), forGood));
    }

    /** A chunk's entities arrive some time after its blocks. */
    private static boolean isAllLoadedWithinReach(ShownVehicle vehicle, Order.HoldMob order) {
        World world = vehicle.world();
        Vec place = Poses.toWorld(vehicle.pose(), order.offset());
        ChunkAt least = ChunkAt.around(world, new Vec(place.x() - order.reach(), 0, place.z() - order.reach()));
        ChunkAt most = ChunkAt.around(world, new Vec(place.x() + order.reach(), 0, place.z() + order.reach()));
        return IntStream.rangeClosed(least.x(), most.x()).allMatch(x -> IntStream.rangeClosed(least.z(), most.z())
                .allMatch(z -> world.isChunkLoaded(x, z) && world.getChunkAt(x, z).isEntitiesLoaded()));
    }

    private void noteRemoval(EntityRemoveEvent event) {
        if (holds(event.getEntity()) && event.getCause() == EntityRemoveEvent.Cause.UNLOAD) {
            byId.get(event.getEntity().getUniqueId()).noteUnloading();
        }
    }

    private void keepInPlace(EntityTeleportEvent event) {
        event.setCancelled(holds(event.getEntity()) && !mover.isTeleporting());
    }
}
