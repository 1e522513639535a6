package vehicleframework.paper.base;

import org.bukkit.Location;
import org.bukkit.World;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Vec;

/** Converts between the server's locations and the protocol's. */
public final class Places {
    private Places() {
    }

    public static Vec position(Location location) {
        return new Vec(location.getX(), location.getY(), location.getZ());
    }

    public static Place place(Location location) {
        return new Place(location.getWorld().getName(), position(location), location.getYaw());
    }

    public static Location location(World world, Vec position) {
        return location(world, position, 0, 0);
    }

    public static Location location(World world, Vec position, float yaw, float pitch) {
        return new Location(world, position.x(), position.y(), position.z(), yaw, pitch);
    }
}
