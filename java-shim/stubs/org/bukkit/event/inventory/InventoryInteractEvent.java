package org.bukkit.event.inventory;

import org.bukkit.entity.HumanEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.inventory.Inventory;

public abstract class InventoryInteractEvent extends InventoryEvent implements Cancellable {
    private final HumanEntity whoClicked;
    private boolean cancelled;

    protected InventoryInteractEvent(Inventory inventory, HumanEntity whoClicked) {
        super(inventory);
        this.whoClicked = whoClicked;
    }

    public HumanEntity getWhoClicked() {
        return whoClicked;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancel) {
        cancelled = cancel;
    }
}
