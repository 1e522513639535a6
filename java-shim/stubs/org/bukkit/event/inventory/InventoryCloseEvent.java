package org.bukkit.event.inventory;

import org.bukkit.event.HandlerList;
import org.bukkit.inventory.Inventory;

public class InventoryCloseEvent extends InventoryEvent {
    public InventoryCloseEvent(Inventory inventory) {
        super(inventory);
    }

    public static HandlerList getHandlerList() {
        return null;
    }
}
