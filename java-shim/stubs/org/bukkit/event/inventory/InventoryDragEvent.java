package org.bukkit.event.inventory;

import java.util.Set;
import org.bukkit.entity.HumanEntity;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

public class InventoryDragEvent extends InventoryInteractEvent {
    private final ItemStack oldCursor;
    private final Set<Integer> rawSlots;

    public InventoryDragEvent(Inventory inventory, HumanEntity whoClicked, ItemStack oldCursor, Set<Integer> rawSlots) {
        super(inventory, whoClicked);
        this.oldCursor = oldCursor;
        this.rawSlots = rawSlots;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public ItemStack getOldCursor() {
        return oldCursor;
    }

    public Set<Integer> getRawSlots() {
        return rawSlots;
    }
}
