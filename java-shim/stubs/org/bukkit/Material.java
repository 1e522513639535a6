package org.bukkit;

/** An enum on a server. It has no constants here, so that the test server can make any material. */
public final class Material {
    private final NamespacedKey key;
    private final boolean interactable;

    public Material(NamespacedKey key, boolean interactable) {
        this.key = key;
        this.interactable = interactable;
    }

    public NamespacedKey getKey() {
        return key;
    }

    public boolean isInteractable() {
        return interactable;
    }
}
