package com.ticxo.modelengine.api.model;

import com.ticxo.modelengine.api.animation.handler.AnimationHandler;
import com.ticxo.modelengine.api.model.bone.ModelBone;
import java.util.Map;

public interface ActiveModel {
    Map<String, ModelBone> getBones();

    AnimationHandler getAnimationHandler();

    void setHitboxVisible(boolean flag);

    boolean isDestroyed();
}
