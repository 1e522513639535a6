package vehicleframework.api;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Location;

/**
 * Get it with {@code getServer().getServicesManager().load(VehicleService.class)}.
 *
 * <p>Any thread may call. Each call works on stored vehicles as on loaded ones, and takes effect at most once. Its
 * future is completed on the main thread, which therefore cannot wait for it, and fails with a
 * {@link VehicleException}. A change is answered once it is saved. A null argument throws at once.
 */
public interface VehicleService {
    /**
     * An unowned vehicle that faces the location's yaw, with its floor there or as much as 2 blocks higher if blocks
     * are in the way. It loads no chunk, and takes an unloaded one to have room.
     */
    CompletableFuture<Vehicle> spawn(String type, Location at);

    /** Likewise for an owner, who may be offline. Menus show {@code ownerName}. No limit or permission applies. */
    CompletableFuture<Vehicle> spawn(String type, Location at, UUID owner, String ownerName);

    /** Empty if there is none, or it is a wreck or an item. */
    CompletableFuture<Optional<Vehicle>> find(UUID vehicle);

    /** As {@link #find}, but it fails if the vehicle's world is not loaded. */
    CompletableFuture<Optional<Location>> locate(UUID vehicle);

    /** In the order of their ids as text. */
    CompletableFuture<List<Vehicle>> ownedBy(UUID owner);

    /** Its lock, whitelist and tickets end too. */
    CompletableFuture<Vehicle> clearOwner(UUID vehicle);

    /**
     * Takes a share of its full health from every part.
     *
     * @param fraction from 0 to 1
     * @param floor the share below which no part is taken, from 0.01 to 1
     */
    CompletableFuture<Vehicle> wear(UUID vehicle, double fraction, double floor);
}
