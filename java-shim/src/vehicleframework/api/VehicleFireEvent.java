package vehicleframework.api;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

/** A gunner is about to fire one shot. If it is cancelled, no round is spent. */
public final class VehicleFireEvent extends PlayerVehicleEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final String weapon;
    private final String ammunition;

    public VehicleFireEvent(Vehicle vehicle, Player player, String weapon, String ammunition) {
        super(vehicle, player);
        this.weapon = weapon;
        this.ammunition = ammunition;
    }

    /** Its id in the vehicle's file. */
    public String getWeapon() {
        return weapon;
    }

    public String getAmmunition() {
        return ammunition;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
