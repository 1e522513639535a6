package org.bukkit.inventory;

public interface CraftingInventory extends Inventory {
    ItemStack[] getMatrix();

    void setResult(ItemStack result);
}
