package vehicleframework.render;

import java.util.Arrays;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.util.Transformation;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import vehicleframework.bridge.Values.Pose;

/** The blocks that move as one: those of a joint, or those of no joint. Its poses are in the vehicle frame. */
final class Limb {
    /** Clients move a block's corner in a straight line, which over much more than this would leave its arc. */
    private static final double GENTLE_RADIANS = 0.1;

    /** Where the vehicle's entities stand. */
    private final Vector3f anchor;
    private Piece[] pieces = {};
    private BlockDisplay[] displays = {};
    private Pose drawn;
    private long glidesUntilTick;

    Limb(Vector3f anchor, Pose pose) {
        this.anchor = anchor;
        drawn = pose;
    }

    void add(Piece piece, BlockDisplay display) {
        int count = pieces.length;
        pieces = Arrays.copyOf(pieces, count + 1);
        displays = Arrays.copyOf(displays, count + 1);
        pieces[count] = piece;
        displays[count] = display;
    }

    /** The core sends a joint's pose only when it has changed. */
    boolean isDrawnIn(Pose pose) {
        return pose == drawn;
    }

    /** {@code attitude} is the vehicle's. */
    Transformation transformationOf(Piece piece, Quaternionf attitude) {
        return piece.carriedBy(turn(attitude), shift(attitude));
    }

    boolean isReadyFor(double radians, long tick) {
        return tick >= glidesUntilTick || radians > GENTLE_RADIANS;
    }

    boolean isReadyFor(Pose pose, long tick) {
        return tick >= glidesUntilTick || isReadyFor(Poses.radiansBetween(drawn.attitude(), pose.attitude()), tick);
    }

    void draw(Pose pose, Quaternionf attitude, long tick) {
        drawn = pose;
        glidesUntilTick = tick + Renderer.SMOOTHING_TICKS;
        Quaternionf turn = turn(attitude);
        Vector3f shift = shift(attitude);
        for (int block = 0; block < pieces.length; block++) {
            displays[block].setTransformation(pieces[block].carriedBy(turn, shift));
            displays[block].setInterpolationDelay(0); // Restarts the client's interpolation.
        }
    }

    private Quaternionf turn(Quaternionf attitude) {
        return Poses.quaternion(drawn.attitude()).premul(attitude);
    }

    private Vector3f shift(Quaternionf attitude) {
        return attitude.transformUnit(Poses.vector(drawn.position()).sub(anchor));
    }
}
