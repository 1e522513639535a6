package org.bukkit.event.inventory;

import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.Inventory;

public class InventoryEvent extends Event {
    private final Inventory inventory;

    public InventoryEvent(Inventory inventory) {
        this.inventory = inventory;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public Inventory getInventory() {
        return inventory;
    }
}
