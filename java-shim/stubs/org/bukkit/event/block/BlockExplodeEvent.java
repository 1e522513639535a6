package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class BlockExplodeEvent extends BlockEvent implements Cancellable {
    private final List<Block> blocks;
    private boolean cancelled;

    public BlockExplodeEvent(Block block, List<Block> blocks) {
        super(block);
        this.blocks = blocks;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public List<Block> blockList() {
        return blocks;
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
