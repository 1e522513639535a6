package org.bukkit.entity;

import io.papermc.paper.entity.TeleportFlag;
import java.util.List;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.persistence.PersistentDataHolder;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.Vector;

public interface Entity extends CommandSender, PersistentDataHolder {
    UUID getUniqueId();

    World getWorld();

    Location getLocation();

    boolean teleport(Location location);

    boolean teleport(Location location, TeleportFlag... flags);

    boolean isValid();

    boolean isDead();

    void remove();

    void setPersistent(boolean persistent);

    float getFallDistance();

    void setFallDistance(float distance);

    boolean isOnGround();

    boolean isInWater();

    Entity getVehicle();

    boolean leaveVehicle();

    List<Entity> getPassengers();

    boolean addPassenger(Entity passenger);

    boolean eject();

    EntityType getType();

    double getWidth();

    double getHeight();

    Vector getVelocity();

    void setVelocity(Vector velocity);

    void setRotation(float yaw, float pitch);

    void setSilent(boolean silent);

    boolean isVisibleByDefault();

    EntityDamageEvent getLastDamageCause();

    BoundingBox getBoundingBox();
}
