package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.EquipmentSlot;

public class PlayerInteractEntityEvent extends PlayerEvent implements Cancellable {
    private final Entity rightClicked;
    private final EquipmentSlot hand;
    private boolean cancelled;

    public PlayerInteractEntityEvent(Player player, Entity rightClicked, EquipmentSlot hand) {
        super(player);
        this.rightClicked = rightClicked;
        this.hand = hand;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public Entity getRightClicked() {
        return rightClicked;
    }

    public EquipmentSlot getHand() {
        return hand;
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
