package vehicleframework.paper.plugins;

import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import org.bukkit.Location;
import org.bukkit.Server;
import vehicleframework.api.Vehicle;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Place;
import vehicleframework.paper.base.Places;

/** Converts the protocol's values into those that other plugins get. */
public record Snapshots(Server server) {
    Vehicle vehicle(Order.Snapshot it) {
        return new Vehicle(it.id(), it.type(), it.name(), Optional.ofNullable(it.owner()),
                Optional.ofNullable(it.ownerName()), it.place().world(), location(it.place()), it.fuel(),
                Collections.unmodifiableMap(it.health()), Collections.unmodifiableMap(it.riders()), it.loaded());
    }

    Location location(Place place) {
        return Places.location(server.getWorld(place.world()), place.position(), (float) place.yaw(), 0);
    }

    public static <T extends Enum<T>> T constant(Class<T> type, String name) {
        return Enum.valueOf(type, name.toUpperCase(Locale.ROOT));
    }
}
