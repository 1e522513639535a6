package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.Block;
import org.bukkit.event.HandlerList;

public class BlockPistonExtendEvent extends BlockPistonEvent {
    private final List<Block> blocks;

    public BlockPistonExtendEvent(Block block, List<Block> blocks) {
        super(block);
        this.blocks = blocks;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public List<Block> getBlocks() {
        return blocks;
    }
}
