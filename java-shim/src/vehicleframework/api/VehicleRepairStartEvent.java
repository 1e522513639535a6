package vehicleframework.api;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

/** A player is about to start mending one part. */
public final class VehicleRepairStartEvent extends PlayerVehicleEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final String part;

    public VehicleRepairStartEvent(Vehicle vehicle, Player player, String part) {
        super(vehicle, player);
        this.part = part;
    }

    /** A key of {@link Vehicle#health}. */
    public String getPart() {
        return part;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
