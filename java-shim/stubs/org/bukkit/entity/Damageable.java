package org.bukkit.entity;

import org.bukkit.damage.DamageSource;

public interface Damageable extends Entity {
    void damage(double amount, DamageSource source);
}
