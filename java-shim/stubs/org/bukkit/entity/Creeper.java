package org.bukkit.entity;

public interface Creeper extends Mob {
    Entity getIgniter();
}
