package org.bukkit.event.inventory;

import org.bukkit.event.HandlerList;
import org.bukkit.inventory.CraftingInventory;

public class PrepareItemCraftEvent extends InventoryEvent {
    public PrepareItemCraftEvent(CraftingInventory grid) {
        super(grid);
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    @Override
    public CraftingInventory getInventory() {
        return (CraftingInventory) super.getInventory();
    }
}
