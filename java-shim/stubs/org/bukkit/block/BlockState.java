package org.bukkit.block;

import org.bukkit.Material;

public interface BlockState {
    Material getType();
}
