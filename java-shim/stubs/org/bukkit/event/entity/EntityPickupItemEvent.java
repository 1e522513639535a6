package org.bukkit.event.entity;

import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityPickupItemEvent extends EntityEvent implements Cancellable {
    private final Item item;
    private boolean cancelled;

    public EntityPickupItemEvent(LivingEntity entity, Item item) {
        super(entity);
        this.item = item;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    @Override
    public LivingEntity getEntity() {
        return (LivingEntity) super.getEntity();
    }

    public Item getItem() {
        return item;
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
