package org.bukkit.entity;

import org.bukkit.Color;
import org.bukkit.potion.PotionEffect;
import org.bukkit.projectiles.ProjectileSource;

public interface AreaEffectCloud extends Entity {
    void setSource(ProjectileSource source);

    void setRadius(float radius);

    void setRadiusPerTick(float radius);

    void setDuration(int ticks);

    void setWaitTime(int ticks);

    void setColor(Color color);

    boolean addCustomEffect(PotionEffect effect, boolean overwrite);
}
