package vehicleframework.render;

import org.bukkit.util.Transformation;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import vehicleframework.bridge.Order;

/** A block of a model at rest, which every vehicle that has such a block shares. Nothing may change its parts. */
record Piece(Vector3f corner, Quaternionf rotation, Vector3f size) {
    private static final Quaternionf NO_TURN = new Quaternionf();

    static Piece of(Order.Block block) {
        return new Piece(Poses.vector(block.corner()), Poses.quaternion(block.rotation()), Poses.vector(block.size()));
    }

    /** Turned about the vehicle's origin, and then shifted. */
    Transformation carriedBy(Quaternionf turn, Vector3f shift) {
        Vector3f place = turn.transformUnit(corner, new Vector3f()).add(shift);
        return new Transformation(place, turn.mul(rotation, new Quaternionf()), size, NO_TURN);
    }

    /** No part of it is much further from the vehicle's origin. */
    double reach() {
        return corner.length() + size.length() / 2;
    }
}
