package org.bukkit.entity;

import org.bukkit.util.Transformation;

public interface Display extends Entity {
    Transformation getTransformation();

    void setTransformation(Transformation transformation);

    void setInterpolationDuration(int ticks);

    void setInterpolationDelay(int ticks);

    void setTeleportDuration(int ticks);

    void setViewRange(float range);
}
