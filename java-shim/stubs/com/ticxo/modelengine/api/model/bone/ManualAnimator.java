package com.ticxo.modelengine.api.model.bone;

public interface ManualAnimator { }
