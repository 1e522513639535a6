package org.bukkit.event.inventory;

import org.bukkit.entity.HumanEntity;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.Inventory;

public class InventoryDragEvent extends InventoryInteractEvent {
    public InventoryDragEvent(Inventory inventory, HumanEntity whoClicked) {
        super(inventory, whoClicked);
    }

    public static HandlerList getHandlerList() {
        return null;
    }
}
