package org.bukkit.inventory;

import java.util.HashMap;

public interface Inventory {
    void setItem(int slot, ItemStack stack);

    HashMap<Integer, ItemStack> addItem(ItemStack... stacks);

    ItemStack[] getContents();
}
