package org.bukkit.entity;

public interface LivingEntity extends Damageable {
    boolean isGliding();

    boolean isClimbing();
}
