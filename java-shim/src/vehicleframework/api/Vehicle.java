package vehicleframework.api;

import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.Location;

/**
 * A vehicle as it was when an event was raised or a call answered. It does not follow the vehicle.
 *
 * @param type the id in its file, in lower case
 * @param name without colours
 * @param owner empty also for an owner from the Java plugin who has not joined since, and so has only a name
 * @param location its origin and heading; the world is null unless it is loaded
 * @param health the share that each part has left, from 0 to 1; empty if no file defines the type
 * @param riders by seat
 * @param loaded false if it is only stored
 */
public record Vehicle(UUID id, String type, String name, Optional<UUID> owner, Optional<String> ownerName,
        String worldName, Location location, double fuel, Map<String, Double> health, Map<String, UUID> riders,
        boolean loaded) { }
