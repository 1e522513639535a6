package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.Block;
import org.bukkit.event.HandlerList;

public class BlockPistonRetractEvent extends BlockPistonEvent {
    private final List<Block> blocks;

    public BlockPistonRetractEvent(Block block, List<Block> blocks) {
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
