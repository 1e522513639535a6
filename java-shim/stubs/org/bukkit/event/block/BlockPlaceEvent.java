package org.bukkit.event.block;

import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class BlockPlaceEvent extends BlockEvent implements Cancellable {
    private final Player player;
    private boolean cancelled;

    public BlockPlaceEvent(Block block, Player player) {
        super(block);
        this.player = player;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public Player getPlayer() {
        return player;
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
