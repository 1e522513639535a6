package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class ProjectileLaunchEvent extends EntitySpawnEvent {
    public ProjectileLaunchEvent(Entity entity) {
        super(entity);
    }
}
