package org.bukkit.event.inventory;

import org.bukkit.entity.HumanEntity;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

public class InventoryClickEvent extends InventoryInteractEvent {
    private final int rawSlot;
    private final ClickType click;
    private final ItemStack current;
    private final ItemStack cursor;
    private final int hotbarButton;

    public InventoryClickEvent(Inventory inventory, HumanEntity whoClicked, int rawSlot, ClickType click,
            ItemStack current, ItemStack cursor, int hotbarButton) {
        super(inventory, whoClicked);
        this.rawSlot = rawSlot;
        this.click = click;
        this.current = current;
        this.cursor = cursor;
        this.hotbarButton = hotbarButton;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public int getRawSlot() {
        return rawSlot;
    }

    public ClickType getClick() {
        return click;
    }

    public ItemStack getCurrentItem() {
        return current;
    }

    public ItemStack getCursor() {
        return cursor;
    }

    public int getHotbarButton() {
        return hotbarButton;
    }
}
