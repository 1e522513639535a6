package com.ticxo.modelengine.api.generator.blueprint;

import org.joml.Quaternionf;
import org.joml.Vector3f;

public class BlueprintBone {
    private final Vector3f localPosition = new Vector3f();
    private final Quaternionf localQuaternion = new Quaternionf();

    public Vector3f getLocalPosition() {
        return localPosition;
    }

    public Quaternionf getLocalQuaternion() {
        return localQuaternion;
    }
}
