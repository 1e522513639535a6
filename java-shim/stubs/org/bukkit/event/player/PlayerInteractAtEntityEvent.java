package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.EquipmentSlot;

/** Has a handler list of its own only up to 1.21.11. */
public class PlayerInteractAtEntityEvent extends PlayerInteractEntityEvent {
    public PlayerInteractAtEntityEvent(Player player, Entity rightClicked, EquipmentSlot hand) {
        super(player, rightClicked, hand);
    }

    public static HandlerList getHandlerList() {
        return null;
    }
}
