package vehicleframework.testserver;

import org.bukkit.Location;
import org.joml.Vector3d;

public record Point(double x, double y, double z) {
    static Point of(Location location) {
        return new Point(location.getX(), location.getY(), location.getZ());
    }

    public Point plus(double dx, double dy, double dz) {
        return new Point(x + dx, y + dy, z + dz);
    }

    public double distanceTo(Point other) {
        return Vector3d.distance(x, y, z, other.x, other.y, other.z);
    }
}
