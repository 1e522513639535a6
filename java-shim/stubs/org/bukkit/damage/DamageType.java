package org.bukkit.damage;

public interface DamageType {
    DamageType GENERIC = new DamageType() { };

    DamageType MOB_ATTACK = new DamageType() { };

    DamageType PLAYER_ATTACK = new DamageType() { };

    DamageType ARROW = new DamageType() { };

    DamageType EXPLOSION = new DamageType() { };

    DamageType PLAYER_EXPLOSION = new DamageType() { };
}
