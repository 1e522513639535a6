package org.bukkit.event.entity;

import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityDamageEvent extends EntityEvent implements Cancellable {
    private final DamageCause cause;
    private final DamageSource source;
    private double damage;
    private boolean cancelled;

    public EntityDamageEvent(Entity entity, DamageCause cause) {
        this(entity, cause, DamageSource.builder(DamageType.GENERIC).build(), 1);
    }

    public EntityDamageEvent(Entity entity, DamageCause cause, DamageSource source, double damage) {
        super(entity);
        this.cause = cause;
        this.source = source;
        this.damage = damage;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public DamageCause getCause() {
        return cause;
    }

    public DamageSource getDamageSource() {
        return source;
    }

    public double getDamage() {
        return damage;
    }

    public void setDamage(double amount) {
        damage = amount;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancel) {
        cancelled = cancel;
    }

    public enum DamageCause {
        KILL, ENTITY_ATTACK, ENTITY_SWEEP_ATTACK, PROJECTILE, SUFFOCATION, FALL, LAVA, BLOCK_EXPLOSION,
        ENTITY_EXPLOSION, VOID, SUICIDE, CUSTOM, FLY_INTO_WALL, CRAMMING
    }
}
