package org.bukkit.entity;

public interface ArmorStand extends LivingEntity {
    boolean isVisible();

    boolean isMarker();
}
