package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.HandlerList;

public class EntityRemoveEvent extends EntityEvent {
    public EntityRemoveEvent(Entity entity) {
        super(entity);
    }

    public static HandlerList getHandlerList() {
        return null;
    }
}
