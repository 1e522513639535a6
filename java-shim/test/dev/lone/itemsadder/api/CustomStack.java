package dev.lone.itemsadder.api;

import org.bukkit.inventory.ItemStack;
import vehicleframework.testserver.TestItem;

/** A mock of ItemsAdder's API, whose one item is a stick named for its id. */
public final class CustomStack {
    private static final String TRACK = "rails:track";

    private CustomStack() {
    }

    public static CustomStack byItemStack(ItemStack stack) {
        return getInstance(stack.getItemMeta().getDisplayName());
    }

    public static CustomStack getInstance(String id) {
        return id.equals(TRACK) ? new CustomStack() : null;
    }

    public String getNamespacedID() {
        return TRACK;
    }

    public ItemStack getItemStack() {
        return TestItem.of("stick", 1).named(TRACK);
    }
}
