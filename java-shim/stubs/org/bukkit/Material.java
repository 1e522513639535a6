package org.bukkit;

/** An enum on a server. It has no constants here, so that the test server can make any material. */
public final class Material {
    private final NamespacedKey key;
    private final boolean interactable;
    private final float blastResistance;

    public Material(NamespacedKey key, boolean interactable, float blastResistance) {
        this.key = key;
        this.interactable = interactable;
        this.blastResistance = blastResistance;
    }

    public NamespacedKey getKey() {
        return key;
    }

    public boolean isInteractable() {
        return interactable;
    }

    public float getBlastResistance() {
        return blastResistance;
    }
}
