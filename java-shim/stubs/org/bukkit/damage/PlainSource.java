package org.bukkit.damage;

import java.util.Objects;
import org.bukkit.entity.Entity;

/** Serves the test server alone. */
record PlainSource(DamageType getDamageType, Entity getCausingEntity, Entity getDirectEntity)
        implements DamageSource, DamageSource.Builder {
    @Override
    public Builder withCausingEntity(Entity entity) {
        return new PlainSource(getDamageType, Objects.requireNonNull(entity), getDirectEntity);
    }

    @Override
    public Builder withDirectEntity(Entity entity) {
        return new PlainSource(getDamageType, getCausingEntity, Objects.requireNonNull(entity));
    }

    @Override
    public DamageSource build() {
        if (getCausingEntity != null && getDirectEntity == null) {
            throw new IllegalArgumentException("A causing entity needs a direct one");
        }
        return this;
    }
}
