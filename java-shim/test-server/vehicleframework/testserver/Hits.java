package vehicleframework.testserver;

import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;

/** The event and the cause that Paper makes of a damage source. */
final class Hits {
    private Hits() {
    }

    static DamageSource source(DamageType type, Entity direct, Entity causing) {
        DamageSource.Builder builder = DamageSource.builder(type).withDirectEntity(direct);
        return (causing == null ? builder : builder.withCausingEntity(causing)).build();
    }

    static EntityDamageEvent event(Entity victim, DamageSource source, double amount) {
        Entity direct = source.getDirectEntity();
        if (direct == null) {
            DamageCause cause = isExplosion(source) ? DamageCause.BLOCK_EXPLOSION : DamageCause.CUSTOM;
            return new EntityDamageEvent(victim, cause, source, amount);
        }
        DamageCause cause = direct instanceof Projectile ? DamageCause.PROJECTILE : DamageCause.ENTITY_ATTACK;
        if (isExplosion(source)) {
            cause = direct instanceof TNTPrimed ? DamageCause.BLOCK_EXPLOSION : DamageCause.ENTITY_EXPLOSION;
        }
        return new EntityDamageByEntityEvent(victim, cause, source, amount);
    }

    static boolean isExplosion(DamageSource source) {
        return source.getDamageType() == DamageType.EXPLOSION || source.getDamageType() == DamageType.PLAYER_EXPLOSION;
    }
}
