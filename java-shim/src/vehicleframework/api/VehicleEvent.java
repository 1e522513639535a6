package vehicleframework.api;

import org.bukkit.event.Event;

/** Something that concerns one vehicle. */
public abstract class VehicleEvent extends Event {
    private final Vehicle vehicle;

    VehicleEvent(Vehicle vehicle) {
        this.vehicle = vehicle;
    }

    public Vehicle getVehicle() {
        return vehicle;
    }
}
