package org.bukkit.event.inventory;

import org.bukkit.entity.HumanEntity;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.Inventory;

public class InventoryClickEvent extends InventoryInteractEvent {
    private final int rawSlot;
    private final ClickType click;

    public InventoryClickEvent(Inventory inventory, HumanEntity whoClicked, int rawSlot, ClickType click) {
        super(inventory, whoClicked);
        this.rawSlot = rawSlot;
        this.click = click;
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
}
