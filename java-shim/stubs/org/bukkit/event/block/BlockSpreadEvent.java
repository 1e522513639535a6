package org.bukkit.event.block;

import org.bukkit.block.Block;
import org.bukkit.event.HandlerList;

public class BlockSpreadEvent extends BlockFormEvent {
    public BlockSpreadEvent(Block block) {
        super(block);
    }

    public static HandlerList getHandlerList() {
        return null;
    }
}
