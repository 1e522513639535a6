package org.bukkit.event.player;

import org.bukkit.Input;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

public class PlayerInputEvent extends PlayerEvent {
    private final Input input;

    public PlayerInputEvent(Player player, Input input) {
        super(player);
        this.input = input;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public Input getInput() {
        return input;
    }
}
