package org.bukkit.event.player;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class PlayerItemHeldEvent extends PlayerEvent implements Cancellable {
    private final int newSlot;
    private boolean cancelled;

    public PlayerItemHeldEvent(Player player, int newSlot) {
        super(player);
        this.newSlot = newSlot;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public int getNewSlot() {
        return newSlot;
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
