package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.entity.AreaEffectCloud;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.HandlerList;

public class AreaEffectCloudApplyEvent extends EntityEvent {
    private final List<LivingEntity> affected;

    public AreaEffectCloudApplyEvent(AreaEffectCloud cloud, List<LivingEntity> affected) {
        super(cloud);
        this.affected = affected;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    @Override
    public AreaEffectCloud getEntity() {
        return (AreaEffectCloud) super.getEntity();
    }

    public List<LivingEntity> getAffectedEntities() {
        return affected;
    }
}
