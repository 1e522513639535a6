package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityDismountEvent extends EntityEvent implements Cancellable {
    private final Entity dismounted;
    private boolean cancelled;

    public EntityDismountEvent(Entity entity, Entity dismounted) {
        super(entity);
        this.dismounted = dismounted;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public Entity getDismounted() {
        return dismounted;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancel) {
        cancelled = cancel;
    }
}
