package org.bukkit.event.block;

import java.util.List;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class BlockExplodeEvent extends BlockEvent implements Cancellable {
    private final List<Block> blocks;
    private final BlockState exploded;
    private boolean cancelled;

    public BlockExplodeEvent(Block block, List<Block> blocks) {
        this(block, () -> new Material(NamespacedKey.fromString("air"), false, 0), blocks);
    }

    public BlockExplodeEvent(Block block, BlockState exploded, List<Block> blocks) {
        super(block);
        this.exploded = exploded;
        this.blocks = blocks;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public List<Block> blockList() {
        return blocks;
    }

    public BlockState getExplodedBlockState() {
        return exploded;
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
