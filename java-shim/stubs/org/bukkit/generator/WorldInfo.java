package org.bukkit.generator;

public interface WorldInfo {
    String getName();

    int getMinHeight();

    int getMaxHeight();
}
