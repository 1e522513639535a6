package org.bukkit;

import org.bukkit.plugin.Plugin;

public final class NamespacedKey {
    private final String namespace;
    private final String key;

    private NamespacedKey(String namespace, String key) {
        this.namespace = namespace;
        this.key = key;
    }

    public NamespacedKey(Plugin plugin, String key) {
        this(plugin == null ? "minecraft" : "vehicleframework", key);
    }

    public static NamespacedKey fromString(String text) {
        if (!text.matches("([a-z0-9_.-]*:)?[a-z0-9_./-]+")) {
            return null;
        }
        int colon = text.indexOf(':');
        return new NamespacedKey(colon < 0 ? "minecraft" : text.substring(0, colon), text.substring(colon + 1));
    }

    public String getNamespace() {
        return namespace;
    }

    public String getKey() {
        return key;
    }
}
