package vehicleframework.testserver;

import java.util.List;
import java.util.UUID;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.Shulker;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;

/**
 * A guarded box that forbids only what WorldGuard and GriefPrevention both do. Like them, it looks at the direct
 * damager alone. It guards players from other players, and livestock from strangers and TNT.
 */
record Region(Point least, Point most, List<UUID> members) {
    boolean forbids(EntityDamageByEntityEvent event) {
        TestEntity victim = (TestEntity) event.getEntity();
        Object attacker = event.getDamager() instanceof Projectile shot ? shot.getShooter() : event.getDamager();
        if (!contains(victim.position) || victim instanceof Shulker) {
            return false;
        } else if (victim instanceof Player) {
            return attacker instanceof Player && attacker != victim;
        }
        return victim instanceof Mob && (attacker instanceof TNTPrimed || isStranger(attacker));
    }

    boolean forbids(PlayerInteractEntityEvent event) {
        return event.getRightClicked() instanceof TestMob mob && !(mob instanceof Shulker) && contains(mob.position)
                && isStranger(event.getPlayer());
    }

    boolean forbids(OtherPlugin.BreakEvent event) {
        return contains(new Point(event.block.x(), event.block.y(), event.block.z())) && isStranger(event.getEntity());
    }

    /** TNT breaks blocks and lights fires there only for a member. */
    boolean shields(Block block, Entity tnt) {
        Entity source = tnt instanceof TNTPrimed primed ? primed.getSource() : null;
        return contains(((TestBlock) block).corner()) && (source == null || !members.contains(source.getUniqueId()));
    }

    private boolean isStranger(Object attacker) {
        return attacker instanceof Player player && !members.contains(player.getUniqueId());
    }

    private boolean contains(Point at) {
        return at.x() >= least.x() && at.x() <= most.x() && at.y() >= least.y() && at.y() <= most.y()
                && at.z() >= least.z() && at.z() <= most.z();
    }
}
