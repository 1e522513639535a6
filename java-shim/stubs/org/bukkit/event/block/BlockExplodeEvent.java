package org.bukkit.event.block;

import java.util.List;
import org.bukkit.ExplosionResult;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class BlockExplodeEvent extends BlockEvent implements Cancellable {
    private final List<Block> blocks;
    private final BlockState exploded;
    private final ExplosionResult result;
    private float yield = 1;
    private boolean cancelled;

    public BlockExplodeEvent(Block block, List<Block> blocks) {
        this(block, () -> new Material(NamespacedKey.fromString("air"), false, 0), blocks,
                ExplosionResult.DESTROY);
    }

    public BlockExplodeEvent(Block block, BlockState exploded, List<Block> blocks, ExplosionResult result) {
        super(block);
        this.exploded = exploded;
        this.blocks = blocks;
        this.result = result;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public ExplosionResult getExplosionResult() {
        return result;
    }

    public float getYield() {
        return yield;
    }

    public void setYield(float share) {
        this.yield = share;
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
