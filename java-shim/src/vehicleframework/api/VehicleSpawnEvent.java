package vehicleframework.api;

import org.bukkit.event.HandlerList;

/** A vehicle has appeared: a new one, or a stored one that a player has come near. */
public final class VehicleSpawnEvent extends VehicleEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public VehicleSpawnEvent(Vehicle vehicle) {
        super(vehicle);
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
