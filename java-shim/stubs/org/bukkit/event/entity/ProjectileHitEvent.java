package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class ProjectileHitEvent extends EntityEvent implements Cancellable {
    private final Entity hitEntity;
    private boolean cancelled;

    public ProjectileHitEvent(Entity entity, Entity hitEntity) {
        super(entity);
        this.hitEntity = hitEntity;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public Entity getHitEntity() {
        return hitEntity;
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
