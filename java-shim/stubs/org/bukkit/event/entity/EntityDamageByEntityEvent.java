package org.bukkit.event.entity;

import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Entity;

public class EntityDamageByEntityEvent extends EntityDamageEvent {
    public EntityDamageByEntityEvent(Entity entity, EntityDamageEvent.DamageCause cause, DamageSource source,
            double damage) {
        super(entity, cause, source, damage);
    }

    public Entity getDamager() {
        return getDamageSource().getDirectEntity();
    }
}
