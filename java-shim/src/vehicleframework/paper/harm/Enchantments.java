package vehicleframework.paper.harm;

import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.ItemStack;

final class Enchantments {
    private Enchantments() {
    }

    /** What Sharpness adds to a blow, or Power to an arrow's damage for each block a tick of its speed. */
    static double bonus(ItemStack weapon, Enchantment enchantment) {
        int level = weapon == null ? 0 : weapon.getEnchantmentLevel(enchantment);
        return level > 0 ? (level + 1) / 2.0 : 0;
    }
}
