package vehicleframework.render;

import org.bukkit.Location;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;

/** Takes points and rotations from the vehicle frame into the world. */
public final class Poses {
    private Poses() {
    }

    public static Vec toWorld(Pose pose, Vec offset) {
        Rotation attitude = pose.attitude();
        Vector3d turned = new Quaterniond(attitude.x(), attitude.y(), attitude.z(), attitude.w())
                .transform(new Vector3d(offset.x(), offset.y(), offset.z()));
        Vec origin = pose.position();
        return new Vec(origin.x() + turned.x, origin.y() + turned.y, origin.z() + turned.z);
    }

    public static double length(Vec vec) {
        return Vector3d.length(vec.x(), vec.y(), vec.z());
    }

    /** Twice the sine of half the angle, which for a slight turn is the angle. */
    public static double radiansBetween(Rotation from, Rotation to) {
        Quaterniond turn = new Quaterniond(-from.x(), -from.y(), -from.z(), from.w())
                .mul(to.x(), to.y(), to.z(), to.w());
        return 2 * Math.sqrt(turn.x * turn.x + turn.y * turn.y + turn.z * turn.z);
    }

    static Vec position(Location location) {
        return new Vec(location.getX(), location.getY(), location.getZ());
    }

    static Quaternionf quaternion(Rotation rotation) {
        return new Quaternionf(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    static Vector3f vector(Vec vec) {
        return new Vector3f((float) vec.x(), (float) vec.y(), (float) vec.z());
    }
}
