package org.bukkit.util;

import org.joml.Quaternionf;
import org.joml.Vector3f;

public class Transformation {
    private final Vector3f translation;
    private final Quaternionf leftRotation;
    private final Vector3f scale;
    private final Quaternionf rightRotation;

    public Transformation(Vector3f translation, Quaternionf leftRotation, Vector3f scale, Quaternionf rightRotation) {
        this.translation = new Vector3f(translation);
        this.leftRotation = new Quaternionf(leftRotation);
        this.scale = new Vector3f(scale);
        this.rightRotation = new Quaternionf(rightRotation);
    }

    public Vector3f getTranslation() {
        return translation;
    }

    public Quaternionf getLeftRotation() {
        return leftRotation;
    }

    public Vector3f getScale() {
        return scale;
    }

    public Quaternionf getRightRotation() {
        return rightRotation;
    }
}
