package org.bukkit.inventory;

import java.util.HashMap;
import java.util.List;
import org.bukkit.entity.HumanEntity;

public interface Inventory {
    void setItem(int slot, ItemStack stack);

    HashMap<Integer, ItemStack> addItem(ItemStack... stacks);

    ItemStack[] getContents();

    ItemStack getItem(int slot);

    List<HumanEntity> getViewers();

    void clear();
}
