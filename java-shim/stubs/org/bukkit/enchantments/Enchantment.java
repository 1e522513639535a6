package org.bukkit.enchantments;

public abstract class Enchantment {
    public static final Enchantment SHARPNESS = new Enchantment() { };
    public static final Enchantment POWER = new Enchantment() { };
}
