package vehicleframework.paper.harm;

import org.bukkit.Location;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.TNTPrimed;

/**
 * Whom harm is put down to; {@code attacker} is null for nobody. Protection plugins look only at the direct entity of
 * a damage source, so that is one which they trace to the attacker. Any that is made here never enters the world.
 */
public record Blame(LivingEntity attacker, boolean isPresent) {
    static final Blame NOBODY = new Blame(null, false);

    public DamageSource source(String cause, Location at) {
        boolean explosive = cause.endsWith("explosion");
        if (cause.equals("projectile")) {
            Arrow arrow = at.getWorld().createEntity(at, Arrow.class);
            arrow.setShooter(attacker);
            return source(DamageType.ARROW, arrow);
        } else if (attacker == null) {
            return explosive
                    ? source(DamageType.EXPLOSION, at.getWorld().createEntity(at, TNTPrimed.class))
                    : DamageSource.builder(DamageType.GENERIC).build();
        } else if (explosive) {
            return source(DamageType.PLAYER_EXPLOSION, attacker);
        }
        return source(attacker instanceof Player ? DamageType.PLAYER_ATTACK : DamageType.MOB_ATTACK, attacker);
    }

    private DamageSource source(DamageType type, Entity direct) {
        DamageSource.Builder builder = DamageSource.builder(type).withDirectEntity(direct);
        return (attacker == null ? builder : builder.withCausingEntity(attacker)).build();
    }
}
