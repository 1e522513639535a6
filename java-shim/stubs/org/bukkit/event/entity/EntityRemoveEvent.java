package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.HandlerList;

public class EntityRemoveEvent extends EntityEvent {
    private final Cause cause;

    public EntityRemoveEvent(Entity entity, Cause cause) {
        super(entity);
        this.cause = cause;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public Cause getCause() {
        return cause;
    }

    public enum Cause { PLUGIN, UNLOAD }
}
