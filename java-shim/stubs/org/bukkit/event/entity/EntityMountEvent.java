package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityMountEvent extends EntityEvent implements Cancellable {
    private final Entity mount;
    private boolean cancelled;

    public EntityMountEvent(Entity entity, Entity mount) {
        super(entity);
        this.mount = mount;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public Entity getMount() {
        return mount;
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
