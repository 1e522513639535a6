package org.bukkit.entity;

import com.destroystokyo.paper.entity.Pathfinder;

public interface Mob extends LivingEntity {
    Pathfinder getPathfinder();
}
