package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.entity.Entity;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.ItemStack;

public class EntityDeathEvent extends EntityEvent {
    private final List<ItemStack> drops;

    public EntityDeathEvent(Entity entity, List<ItemStack> drops) {
        super(entity);
        this.drops = drops;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public List<ItemStack> getDrops() {
        return drops;
    }
}
