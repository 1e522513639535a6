package org.bukkit;

/** An enum on a server. It has no constants here, so that the test server can make any material. */
public final class Material {
    private final NamespacedKey key;

    public Material(NamespacedKey key) {
        this.key = key;
    }

    public NamespacedKey getKey() {
        return key;
    }
}
