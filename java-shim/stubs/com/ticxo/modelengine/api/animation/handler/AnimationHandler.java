package com.ticxo.modelengine.api.animation.handler;

import com.ticxo.modelengine.api.animation.property.IAnimationProperty;

public interface AnimationHandler {
    IAnimationProperty playAnimation(String animation, double lerpIn, double lerpOut, double speed, boolean force);

    void forceStopAnimation(String animation);
}
