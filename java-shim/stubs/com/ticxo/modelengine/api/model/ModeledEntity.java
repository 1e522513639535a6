package com.ticxo.modelengine.api.model;

import java.util.Optional;

public interface ModeledEntity {
    Optional<ActiveModel> addModel(ActiveModel model, boolean overrideHitbox);

    void setSaved(boolean flag);

    boolean isDestroyed();

    void markRemoved();
}
