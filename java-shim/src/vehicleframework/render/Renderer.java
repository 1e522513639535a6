package vehicleframework.render;

import java.util.List;
import java.util.Optional;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;

/** Draws vehicles. Hitboxes and seats are not its concern. */
public interface Renderer {
    /** Smooths each move over this many ticks on the client. Seats use it too, and so stay in step with the body. */
    int SMOOTHING_TICKS = 2;

    /** Empty when the server refused an entity; the caller then removes whatever {@code parts} holds. */
    Optional<Body> draw(Order.Show look, Parts parts);

    /** A drawn vehicle, which lasts until its parts are removed. */
    interface Body {
        /** Takes the poses of all its joints, changed or not, in the look's order. False when the server refused. */
        boolean move(Pose pose, List<Pose> joints);
    }
}
