package vehicleframework.render;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;

/** Draws vehicles. Hitboxes and seats are not its concern. */
public interface Renderer {
    /** Smooths each move over this many ticks on the client. Seats use it too, and so stay in step with the body. */
    int SMOOTHING_TICKS = 2;
    /** A turn that moves no point further than this is not drawn. */
    double UNSEEN_BLOCKS = 1 / 32.0;

    /** Empty when the server refused an entity; the caller then removes whatever {@code parts} holds. */
    Optional<Body> draw(Order.Show look, Parts parts);

    /** A drawn vehicle, which lasts until it and its parts are removed. Only ModelEngine's have bones. */
    interface Body {
        /** Takes it to the pose's place. False when the server refused. */
        boolean move(Pose pose);

        /** Takes the poses of all its joints, changed or not, in the look's order. */
        default void turn(Rotation attitude, List<Pose> joints, long tick) {
        }

        /** Whether it has put off part of the last {@link #turn}, and needs another on the next tick. */
        default boolean isBehind() {
            return false;
        }

        /** Takes up an order that shows its vehicle again. False if that needs a new body. */
        boolean resume(Order.Show order);

        /** Where the server has each bone, or else each block's corner by its index. */
        Map<String, Vec> locate();

        /** Whether it should be drawn anew, as after a reload of ModelEngine. */
        default boolean isStale() {
            return false;
        }

        default List<Integer> boneHandles() {
            return List.of();
        }

        default void poseBone(int handle, Pose pose) {
        }

        default void animate(String animation, boolean playing) {
        }

        default void freeze(String bone, boolean frozen) {
        }

        /** Removes what is not among its parts. */
        default void remove() {
        }
    }
}
