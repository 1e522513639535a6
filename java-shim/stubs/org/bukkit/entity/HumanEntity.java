package org.bukkit.entity;

import org.bukkit.GameMode;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;

public interface HumanEntity extends LivingEntity, InventoryHolder {
    @Override
    PlayerInventory getInventory();

    InventoryView openInventory(Inventory inventory);

    void closeInventory();

    ItemStack getItemOnCursor();

    float getAttackCooldown();

    GameMode getGameMode();
}
