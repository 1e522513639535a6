package com.ticxo.modelengine.api.generator.blueprint;

import com.ticxo.modelengine.api.animation.BlueprintAnimation;
import java.util.LinkedHashMap;
import java.util.Map;

public class ModelBlueprint {
    private final Map<String, BlueprintAnimation> animations = new LinkedHashMap<>();

    public Map<String, BlueprintAnimation> getAnimations() {
        return animations;
    }
}
