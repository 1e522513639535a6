package org.bukkit.entity;

public interface FallingBlock extends Entity {
    void setDropItem(boolean drop);

    void setCancelDrop(boolean cancel);

    void setHurtEntities(boolean hurt);
}
