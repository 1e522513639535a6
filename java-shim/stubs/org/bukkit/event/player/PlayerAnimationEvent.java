package org.bukkit.event.player;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class PlayerAnimationEvent extends PlayerEvent implements Cancellable {
    private final PlayerAnimationType animationType;
    private boolean cancelled;

    public PlayerAnimationEvent(Player player, PlayerAnimationType animationType) {
        super(player);
        this.animationType = animationType;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public PlayerAnimationType getAnimationType() {
        return animationType;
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
