package vehicleframework.api;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;

/** Something that a player is about to do with a vehicle. */
public abstract class PlayerVehicleEvent extends VehicleEvent implements Cancellable {
    private final Player player;
    private boolean cancelled;

    PlayerVehicleEvent(Vehicle vehicle, Player player) {
        super(vehicle);
        this.player = player;
    }

    public Player getPlayer() {
        return player;
    }

    /** If so, it happens all the same, and {@link #setCancelled} is ignored. */
    public boolean isForced() {
        return false;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancel) {
        cancelled = cancel && !isForced();
    }
}
