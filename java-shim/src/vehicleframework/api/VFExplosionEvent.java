package vehicleframework.api;

import java.util.Optional;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A shell or a wreck is about to explode. If it is cancelled, there is no flash, blast, crater or fire. */
public final class VFExplosionEvent extends Event implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Location location;
    private final UUID attacker;
    private boolean blockDamage;
    private boolean cancelled;

    public VFExplosionEvent(Location location, UUID attacker, boolean blockDamage) {
        this.location = location;
        this.attacker = attacker;
        this.blockDamage = blockDamage;
    }

    public Location getLocation() {
        return location;
    }

    /** The gunner or the driver, who may be offline. */
    public Optional<UUID> getAttacker() {
        return Optional.ofNullable(attacker);
    }

    /** Whether it digs, lights fires and breaks track. At first, as {@code block-damage} is set. */
    public boolean doesBlockDamage() {
        return blockDamage;
    }

    /** Protection plugins still have their say on each block. */
    public void setBlockDamage(boolean blockDamage) {
        this.blockDamage = blockDamage;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancel) {
        cancelled = cancel;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
