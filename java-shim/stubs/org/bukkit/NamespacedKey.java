package org.bukkit;

import org.bukkit.plugin.Plugin;

public final class NamespacedKey {
    private final String key;

    public NamespacedKey(Plugin plugin, String key) {
        this.key = key;
    }

    public String getKey() {
        return key;
    }
}
