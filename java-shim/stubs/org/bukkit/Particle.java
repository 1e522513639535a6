package org.bukkit;

import org.bukkit.block.data.BlockData;
import org.bukkit.inventory.ItemStack;

/** A few of a server's constants, with the data that the newest asks for. */
public enum Particle {
    FLAME, SMOKE, LARGE_SMOKE, WHITE_SMOKE, CAMPFIRE_COSY_SMOKE, CAMPFIRE_SIGNAL_SMOKE, CLOUD, POOF, FIREWORK, CRIT,
    EXPLOSION, EXPLOSION_EMITTER, LAVA, BUBBLE, SPLASH, END_ROD, HAPPY_VILLAGER,
    DUST(DustOptions.class), BLOCK(BlockData.class), ITEM(ItemStack.class), FLASH(Color.class),
    DRAGON_BREATH(Float.class), SHRIEK(Integer.class);

    private final Class<?> dataType;

    Particle() {
        this(Void.class);
    }

    Particle(Class<?> dataType) {
        this.dataType = dataType;
    }

    public Class<?> getDataType() {
        return dataType;
    }

    public static class DustOptions {
        public DustOptions(Color color, float size) { }
    }
}
