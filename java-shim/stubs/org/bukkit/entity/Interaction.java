package org.bukkit.entity;

public interface Interaction extends Entity {
    void setInteractionWidth(float width);

    void setInteractionHeight(float height);
}
