package vehicleframework.api;

import java.util.Optional;
import java.util.UUID;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;

/** A vehicle, its shot or its blast is about to hurt a creature. The server's own damage event follows. */
public final class VFEntityDamageEvent extends Event implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final LivingEntity entity;
    private final UUID attacker;
    private final DamageCause cause;
    private double damage;
    private boolean cancelled;

    public VFEntityDamageEvent(LivingEntity entity, UUID attacker, DamageCause cause, double damage) {
        this.entity = entity;
        this.attacker = attacker;
        this.cause = cause;
        this.damage = damage;
    }

    public LivingEntity getEntity() {
        return entity;
    }

    /** The gunner or the driver, who may be offline. */
    public Optional<UUID> getAttacker() {
        return Optional.ofNullable(attacker);
    }

    /** {@code ENTITY_ATTACK} for a collision, {@code PROJECTILE} or {@code ENTITY_EXPLOSION}. */
    public DamageCause getCause() {
        return cause;
    }

    /** Before armour. */
    public double getDamage() {
        return damage;
    }

    /** With 0 the creature is still pushed, as it is not if the event is cancelled. */
    public void setDamage(double damage) {
        if (!Double.isFinite(damage) || damage < 0) {
            throw new IllegalArgumentException("Damage must be finite and not negative, but is " + damage);
        }
        this.damage = damage;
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
