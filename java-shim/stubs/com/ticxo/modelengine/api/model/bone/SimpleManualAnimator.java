package com.ticxo.modelengine.api.model.bone;

import org.joml.Quaternionf;
import org.joml.Vector3f;

public class SimpleManualAnimator implements ManualAnimator {
    /** For the test server alone. */
    public final ModelBone copied;
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    public SimpleManualAnimator() {
        copied = null;
    }

    public SimpleManualAnimator(ModelBone bone) {
        copied = bone;
    }

    public Vector3f getPosition() {
        return position;
    }

    public Quaternionf getRotation() {
        return rotation;
    }
}
