package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.ItemStack;

public class EntityShootBowEvent extends EntityEvent {
    private final ItemStack bow;
    private final Entity projectile;

    public EntityShootBowEvent(Entity shooter, ItemStack bow, Entity projectile) {
        super(shooter);
        this.bow = bow;
        this.projectile = projectile;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public ItemStack getBow() {
        return bow;
    }

    public Entity getProjectile() {
        return projectile;
    }
}
