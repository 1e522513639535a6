package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.ExplosionResult;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityExplodeEvent extends EntityEvent implements Cancellable {
    private static HandlerList handlers;

    private final List<Block> blocks;
    private final ExplosionResult result;
    private boolean cancelled;

    public EntityExplodeEvent(Entity entity, List<Block> blocks) {
        this(entity, blocks, ExplosionResult.DESTROY);
    }

    public EntityExplodeEvent(Entity entity, List<Block> blocks, ExplosionResult result) {
        super(entity);
        this.blocks = blocks;
        this.result = result;
    }

    /** For the test server alone. */
    public static void attach(HandlerList serversOwn) {
        handlers = serversOwn;
    }

    public static HandlerList getHandlerList() {
        return handlers;
    }

    public ExplosionResult getExplosionResult() {
        return result;
    }

    public float getYield() {
        return 1;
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
