package org.bukkit.inventory;

import org.bukkit.Material;
import org.bukkit.inventory.meta.ItemMeta;

/** A concrete class on a server, which the shim never constructs. */
public abstract class ItemStack {
    public abstract Material getType();

    public abstract int getAmount();

    public abstract void setAmount(int amount);

    public abstract int getMaxStackSize();

    public abstract ItemMeta getItemMeta();

    public abstract boolean setItemMeta(ItemMeta meta);
}
