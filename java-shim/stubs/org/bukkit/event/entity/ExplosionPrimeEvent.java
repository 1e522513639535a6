package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class ExplosionPrimeEvent extends EntityEvent implements Cancellable {
    private final float radius;
    private boolean cancelled;

    public ExplosionPrimeEvent(Entity entity, float radius) {
        super(entity);
        this.radius = radius;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public float getRadius() {
        return radius;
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
