package org.bukkit.entity;

import org.bukkit.Location;
import org.bukkit.attribute.Attributable;
import org.bukkit.projectiles.ProjectileSource;

public interface LivingEntity extends Attributable, Damageable, ProjectileSource {
    Location getEyeLocation();

    void swingMainHand();

    boolean isGliding();

    boolean isClimbing();

    int getNoDamageTicks();

    void setNoDamageTicks(int ticks);

    boolean isLeashed();

    Entity getLeashHolder();

    boolean setLeashHolder(Entity holder);

    void setRemoveWhenFarAway(boolean remove);

    void setAI(boolean ai);

    void setInvisible(boolean invisible);
}
