package org.bukkit.event.player;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

public class PlayerTeleportEvent extends PlayerMoveEvent {
    public PlayerTeleportEvent(Player player) {
        super(player);
    }

    public static HandlerList getHandlerList() {
        return null;
    }
}
