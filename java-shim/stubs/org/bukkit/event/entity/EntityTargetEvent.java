package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityTargetEvent extends EntityEvent implements Cancellable {
    private final Entity target;
    private boolean cancelled;

    public EntityTargetEvent(Entity entity, Entity target) {
        super(entity);
        this.target = target;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public Entity getTarget() {
        return target;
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
