package org.bukkit;

public interface WorldBorder {
    Location getCenter();

    double getSize();
}
