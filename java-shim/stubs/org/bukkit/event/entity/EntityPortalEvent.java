package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.HandlerList;

public class EntityPortalEvent extends EntityTeleportEvent {
    public EntityPortalEvent(Entity entity) {
        super(entity);
    }

    public static HandlerList getHandlerList() {
        return null;
    }
}
