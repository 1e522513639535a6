package org.bukkit.entity;

public interface AbstractArrow extends Projectile {
    double getDamage();

    boolean isCritical();

    boolean isInBlock();
}
