package org.bukkit.event.block;

import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.ItemStack;

public class BlockDispenseEvent extends BlockEvent implements Cancellable {
    private final ItemStack item;
    private boolean cancelled;

    public BlockDispenseEvent(Block block, ItemStack item) {
        super(block);
        this.item = item;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public ItemStack getItem() {
        return item;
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
