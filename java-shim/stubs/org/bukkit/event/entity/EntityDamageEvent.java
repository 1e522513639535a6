package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityDamageEvent extends EntityEvent implements Cancellable {
    private final DamageCause cause;
    private boolean cancelled;

    public EntityDamageEvent(Entity entity, DamageCause cause) {
        super(entity);
        this.cause = cause;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public DamageCause getCause() {
        return cause;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancel) {
        cancelled = cancel;
    }

    public enum DamageCause { ENTITY_ATTACK, SUFFOCATION, FALL, LAVA, FLY_INTO_WALL }
}
