package org.bukkit.generator;

import java.util.UUID;

public interface WorldInfo {
    String getName();

    UUID getUID();

    int getMinHeight();

    int getMaxHeight();
}
