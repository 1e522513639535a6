package org.bukkit.entity;

import org.bukkit.NamespacedKey;

/** An enum on a server. It has no constants here, so that the test server can make any type. */
public final class EntityType {
    private final NamespacedKey key;

    public EntityType(NamespacedKey key) {
        this.key = key;
    }

    public NamespacedKey getKey() {
        return key;
    }
}
