package org.bukkit.event.block;

import org.bukkit.block.Block;
import org.bukkit.event.HandlerList;

public class BlockFormEvent extends BlockGrowEvent {
    public BlockFormEvent(Block block) {
        super(block);
    }

    public static HandlerList getHandlerList() {
        return null;
    }
}
