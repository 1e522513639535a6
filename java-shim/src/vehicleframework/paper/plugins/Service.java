package vehicleframework.paper.plugins;

import static java.util.Objects.requireNonNull;
import static java.util.UUID.randomUUID;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Location;
import vehicleframework.api.Vehicle;
import vehicleframework.api.VehicleException;
import vehicleframework.api.VehicleService;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.paper.base.Places;

/** Turns other plugins' calls into the core's events, and its answers into their values. */
public record Service(PendingCalls calls, Snapshots snapshots) implements VehicleService {
    @Override
    public CompletableFuture<Vehicle> spawn(String type, Location at) {
        return spawnFor(null, null, type, at);
    }

    @Override
    public CompletableFuture<Vehicle> spawn(String type, Location at, UUID owner, String ownerName) {
        return spawnFor(requireNonNull(owner, "owner"), requireNonNull(ownerName, "ownerName"), type, at);
    }

    @Override
    public CompletableFuture<Optional<Vehicle>> find(UUID vehicle) {
        return calls.add(new Event.FindCalled(randomUUID(), requireNonNull(vehicle)), this::any);
    }

    @Override
    public CompletableFuture<Optional<Location>> locate(UUID vehicle) {
        return calls.add(new Event.FindCalled(randomUUID(), requireNonNull(vehicle)),
                found -> any(found).map(Service::locationOf));
    }

    @Override
    public CompletableFuture<List<Vehicle>> ownedBy(UUID owner) {
        return calls.add(new Event.ListCalled(randomUUID(), requireNonNull(owner)),
                found -> found.stream().map(snapshots::vehicle).toList());
    }

    @Override
    public CompletableFuture<Vehicle> clearOwner(UUID vehicle) {
        return calls.add(new Event.DisownCalled(randomUUID(), requireNonNull(vehicle)), this::only);
    }

    @Override
    public CompletableFuture<Vehicle> wear(UUID vehicle, double fraction, double floor) {
        return calls.add(new Event.WearCalled(randomUUID(), requireNonNull(vehicle), fraction, floor), this::only);
    }

    private CompletableFuture<Vehicle> spawnFor(UUID owner, String ownerName, String type, Location at) {
        requireNonNull(type, "type");
        requireNonNull(at.getWorld(), "the location's world");
        return calls.add(new Event.SpawnCalled(randomUUID(), type, Places.place(at), owner, ownerName), this::only);
    }

    private Vehicle only(List<Order.Snapshot> found) {
        return snapshots.vehicle(found.getFirst());
    }

    private Optional<Vehicle> any(List<Order.Snapshot> found) {
        return found.stream().findFirst().map(snapshots::vehicle);
    }

    private static Location locationOf(Vehicle vehicle) {
        if (vehicle.location().getWorld() == null) {
            throw new VehicleException(
                    VehicleException.Reason.UNKNOWN_WORLD, "The world " + vehicle.worldName() + " is not loaded.");
        }
        return vehicle.location();
    }
}
