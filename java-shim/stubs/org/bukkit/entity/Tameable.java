package org.bukkit.entity;

public interface Tameable extends Mob {
    AnimalTamer getOwner();
}
