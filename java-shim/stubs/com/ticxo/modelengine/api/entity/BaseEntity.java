package com.ticxo.modelengine.api.entity;

import com.ticxo.modelengine.api.entity.data.IEntityData;

public interface BaseEntity<T> {
    IEntityData getData();

    void setRenderRadius(int radius);
}
