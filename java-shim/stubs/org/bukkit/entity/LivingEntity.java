package org.bukkit.entity;

import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Particle;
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

    /** Only a HumanEntity has this on a server. */
    GameMode getGameMode();

    /** Only a Player has this on a server. */
    <T> void spawnParticle(Particle particle, Location location, int count, double offsetX, double offsetY,
            double offsetZ, double extra, T data, boolean force);
}
