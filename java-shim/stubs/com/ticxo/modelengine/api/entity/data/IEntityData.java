package com.ticxo.modelengine.api.entity.data;

public interface IEntityData {
    void setBackCull(Boolean flag);

    void setBlockedCull(Boolean flag);

    void setVerticalCull(Boolean flag);
}
