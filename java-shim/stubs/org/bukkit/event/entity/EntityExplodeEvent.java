package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityExplodeEvent extends EntityEvent implements Cancellable {
    private final List<Block> blocks;
    private boolean cancelled;

    public EntityExplodeEvent(Entity entity, List<Block> blocks) {
        super(entity);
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
