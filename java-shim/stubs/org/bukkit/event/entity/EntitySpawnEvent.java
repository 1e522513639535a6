package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntitySpawnEvent extends EntityEvent implements Cancellable {
    private boolean cancelled;

    public EntitySpawnEvent(Entity entity) {
        super(entity);
    }

    public static HandlerList getHandlerList() {
        return null;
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
