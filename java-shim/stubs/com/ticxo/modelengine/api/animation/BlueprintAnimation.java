package com.ticxo.modelengine.api.animation;

public class BlueprintAnimation {
    public enum LoopMode { ONCE, HOLD, LOOP }

    private final LoopMode loopMode;

    public BlueprintAnimation(LoopMode loopMode) {
        this.loopMode = loopMode;
    }

    public LoopMode getLoopMode() {
        return loopMode;
    }
}
