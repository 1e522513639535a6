package org.bukkit.inventory;

import org.bukkit.Material;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.meta.ItemMeta;

/** A concrete class on a server, which the shim never constructs. */
public abstract class ItemStack {
    private static Codec codec;

    /** For the test server alone. */
    public interface Codec {
        byte[] write(ItemStack stack);

        ItemStack read(byte[] bytes);
    }

    /** For the test server alone. */
    public static void attach(Codec serversOwn) {
        codec = serversOwn;
    }

    public static ItemStack deserializeBytes(byte[] bytes) {
        return codec.read(bytes);
    }

    public byte[] serializeAsBytes() {
        return codec.write(this);
    }

    @Override
    public abstract ItemStack clone();

    public abstract Material getType();

    public abstract int getAmount();

    public abstract void setAmount(int amount);

    public abstract int getMaxStackSize();

    public abstract int getEnchantmentLevel(Enchantment enchantment);

    public abstract ItemMeta getItemMeta();

    public abstract boolean setItemMeta(ItemMeta meta);

    public abstract boolean isSimilar(ItemStack stack);
}
