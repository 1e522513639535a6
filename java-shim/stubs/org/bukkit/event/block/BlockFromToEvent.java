package org.bukkit.event.block;

import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class BlockFromToEvent extends BlockEvent implements Cancellable {
    private final Block toBlock;
    private boolean cancelled;

    public BlockFromToEvent(Block block, Block toBlock) {
        super(block);
        this.toBlock = toBlock;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public Block getToBlock() {
        return toBlock;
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
