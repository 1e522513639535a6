package org.bukkit.damage;

import org.bukkit.entity.Entity;

public interface DamageSource {
    static Builder builder(DamageType type) {
        return new PlainSource(type, null, null);
    }

    DamageType getDamageType();

    Entity getCausingEntity();

    Entity getDirectEntity();

    interface Builder {
        Builder withCausingEntity(Entity entity);

        Builder withDirectEntity(Entity entity);

        DamageSource build();
    }
}
