package org.bukkit.event.inventory;

import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.event.block.BlockEvent;
import org.bukkit.inventory.ItemStack;

public class BrewingStandFuelEvent extends BlockEvent implements Cancellable {
    private final ItemStack fuel;
    private boolean cancelled;

    public BrewingStandFuelEvent(Block block, ItemStack fuel) {
        super(block);
        this.fuel = fuel;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public ItemStack getFuel() {
        return fuel;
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
