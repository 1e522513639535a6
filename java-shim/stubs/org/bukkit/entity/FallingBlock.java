package org.bukkit.entity;

import org.bukkit.block.data.BlockData;

public interface FallingBlock extends Entity {
    void setBlockData(BlockData data);

    void setDropItem(boolean drop);

    void setCancelDrop(boolean cancel);

    void setHurtEntities(boolean hurt);
}
