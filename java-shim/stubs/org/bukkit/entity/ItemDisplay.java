package org.bukkit.entity;

import org.bukkit.inventory.ItemStack;

public interface ItemDisplay extends Display {
    void setItemStack(ItemStack item);
}
