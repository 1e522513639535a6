package vehicleframework.paper.harm;

import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.util.Vector;
import vehicleframework.api.VFEntityDamageEvent;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.creatures.HeldMobs;
import vehicleframework.paper.plugins.Audience;
import vehicleframework.paper.plugins.Snapshots;

/** Carries out the core's harm to vehicles, creatures and blocks, as far as other plugins allow it. */
public record Harm(Server server, Attackers attackers, Protection protection, HeldMobs heldMobs, Reporter reporter) {
    /** On each axis, in blocks per tick. Paper counts more as unsafe. */
    private static final double FASTEST_PUSH = 4;

    public void ask(Order.HarmVehicle order) {
        World world = server.getWorld(order.world());
        Blame blame = attackers.blame(order.attacker());
        if (world != null && protection.allowsHarmAt(world, order.position(), order.cause(), blame)) {
            reporter.report(new Event.HarmAllowed(order.purpose()));
        }
    }

    /** Plugins guard a player only from an attacker whom they can see. From any other, a guarded place does. */
    public void hurt(Order.HarmCreature order) {
        if (!(server.getEntity(order.creature()) instanceof LivingEntity victim)) {
            return;
        }
        Blame blame = attackers.blame(order.attacker());
        Location at = victim.getLocation();
        if (!blame.isPresent() && !protection.allowsHarmAt(at.getWorld(), Places.position(at), order.cause(), blame)) {
            return;
        }
        VFEntityDamageEvent event = new VFEntityDamageEvent(
                victim, order.attacker(), Snapshots.constant(DamageCause.class, order.cause()), order.amount());
        if (order.amount() > 0 && Audience.listensTo(event.getHandlers())) {
            server.getPluginManager().callEvent(event);
        }
        if (event.isCancelled()) {
            return;
        }
        Vector velocity = victim.getVelocity();
        DamageSource source = blame.source(order.cause(), at);
        boolean allowed = event.getDamage() > 0
                ? protection.inflict(victim, event.getDamage(), source)
                : protection.rehearse(victim, source);
        if (allowed && victim.getVehicle() == null && !heldMobs.holds(victim)) {
            victim.setVelocity(pushed(velocity, order.push())); // In place of the server's own knockback.
        }
    }

    public void breakBlock(Order.BreakBlock order) {
        Player player = server.getPlayer(order.player());
        World world = server.getWorld(order.world());
        Cell cell = order.cell();
        if (player != null && player.getWorld().equals(world) && world.isChunkLoaded(cell.x() >> 4, cell.z() >> 4)) {
            Block block = world.getBlockAt(cell.x(), cell.y(), cell.z());
            if (block.getType().getKey().getKey().equals(order.block())) {
                player.breakBlock(block);
            }
        }
    }

    public static Vector pushed(Vector velocity, Vec push) {
        return new Vector(limited(velocity.getX() + push.x()), limited(velocity.getY() + push.y()),
                limited(velocity.getZ() + push.z()));
    }

    private static double limited(double speed) {
        return Math.clamp(speed, -FASTEST_PUSH, FASTEST_PUSH);
    }
}
