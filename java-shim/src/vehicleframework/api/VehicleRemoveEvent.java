package vehicleframework.api;

import org.bukkit.event.HandlerList;

/** A vehicle has gone. After any reason but {@link Reason#UNLOAD}, no call finds it. */
public final class VehicleRemoveEvent extends VehicleEvent {
    public enum Reason {
        EXPLODE,
        CRASH,
        SINK,
        /** It is stored, until a player comes near. */
        UNLOAD,
        /** {@code /vf kill} or {@code /vf remove}. */
        ADMIN_KILL,
        /** The destroy tool. */
        PLAYER_DESTROY,
        /** It is an item, and comes back with the same id when that is put down. */
        PICK_UP
    }

    private static final HandlerList HANDLERS = new HandlerList();

    private final Reason reason;

    public VehicleRemoveEvent(Vehicle vehicle, Reason reason) {
        super(vehicle);
        this.reason = reason;
    }

    public Reason getReason() {
        return reason;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
