package vehicleframework.api;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

/** A player, on foot or aboard, has right-clicked a vehicle. If it is cancelled, the click does nothing. */
public final class VehiclePreInteractEvent extends PlayerVehicleEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public VehiclePreInteractEvent(Vehicle vehicle, Player player) {
        super(vehicle, player);
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
