package vehicleframework.api;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

/** A player is about to take a seat, from outside or from another seat. To be put back in one is forced. */
public final class VehicleEnterEvent extends PlayerVehicleEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final String seat;
    private final boolean forced;

    public VehicleEnterEvent(Vehicle vehicle, Player player, String seat, boolean forced) {
        super(vehicle, player);
        this.seat = seat;
        this.forced = forced;
    }

    public String getSeat() {
        return seat;
    }

    @Override
    public boolean isForced() {
        return forced;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
