package org.bukkit;

public final class Color {
    public static final Color WHITE = new Color();

    private Color() { }
}
