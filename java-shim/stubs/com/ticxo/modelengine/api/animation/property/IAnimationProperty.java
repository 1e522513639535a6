package com.ticxo.modelengine.api.animation.property;

public interface IAnimationProperty { }
