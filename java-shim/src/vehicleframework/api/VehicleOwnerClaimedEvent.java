package vehicleframework.api;

import java.util.Optional;
import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

/** A player is about to claim an unowned vehicle, or to use {@code /vf takeover} on any. */
public final class VehicleOwnerClaimedEvent extends PlayerVehicleEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public VehicleOwnerClaimedEvent(Vehicle vehicle, Player player) {
        super(vehicle, player);
    }

    public Optional<UUID> getOldOwner() {
        return getVehicle().owner();
    }

    public UUID getNewOwner() {
        return getPlayer().getUniqueId();
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
