package org.bukkit.event.inventory;

import org.bukkit.entity.HumanEntity;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.Inventory;

public class InventoryCloseEvent extends InventoryEvent {
    private final HumanEntity player;

    public InventoryCloseEvent(Inventory inventory, HumanEntity player) {
        super(inventory);
        this.player = player;
    }

    public HumanEntity getPlayer() {
        return player;
    }

    public static HandlerList getHandlerList() {
        return null;
    }
}
