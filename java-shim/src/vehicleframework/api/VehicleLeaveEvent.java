package vehicleframework.api;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

/** A rider is about to get out by choice, or has been forced out. */
public final class VehicleLeaveEvent extends PlayerVehicleEvent {
    public enum Reason {
        CHOICE,
        /** By the owner or an admin. */
        EJECTED,
        /** The player is offline by now. */
        QUIT,
        /** It has been destroyed, removed or unloaded. */
        VEHICLE_GONE,
        /** By death, a teleport, another plugin, or a reload that took the seat away. */
        DISPLACED
    }

    private static final HandlerList HANDLERS = new HandlerList();

    private final String seat;
    private final Reason reason;

    public VehicleLeaveEvent(Vehicle vehicle, Player player, String seat, Reason reason) {
        super(vehicle, player);
        this.seat = seat;
        this.reason = reason;
    }

    public String getSeat() {
        return seat;
    }

    public Reason getReason() {
        return reason;
    }

    @Override
    public boolean isForced() {
        return reason != Reason.CHOICE;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
