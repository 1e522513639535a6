package vehicleframework.testserver;

import io.papermc.paper.entity.TeleportFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDismountEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.Vector;

/** What all entities share: a place, riding and removal. Methods without {@code @Override} are not counted. */
public abstract class TestEntity implements Entity {
    final BukkitServer server;
    final Tags tags = new Tags();
    final List<TestEntity> passengers = new ArrayList<>();
    TestWorld world;
    /** Only {@link #place} may change it. */
    Point position;
    /** The entities of the chunk at {@link #filedX} and {@link #filedZ}. Null unless it is loaded and in a world. */
    List<TestEntity> filedUnder;
    int filedX;
    int filedZ;
    Point velocity = new Point(0, 0, 0);
    float yaw;
    float pitch;
    float fallDistance;
    Footing footing = Footing.NONE;
    TestEntity vehicle;
    EntityDamageEvent lastDamage;
    boolean silent;
    private final UUID id;
    private final Handle handle = new Handle();
    private boolean persistent = true;

    /** Stands for the server's internal entity. */
    public final class Handle {
        public void setPos(double x, double y, double z) {
            place(server.calls.count("setPos", new Point(x, y, z)));
        }
    }

    TestEntity(TestWorld world, Point position, UUID id) {
        server = world.server;
        this.world = world;
        this.position = position;
        this.id = id;
    }

    public Object getHandle() {
        return server.offersSetPos ? handle : new Object();
    }

    public Point position() {
        return position;
    }

    /** In blocks per tick. */
    public Point velocity() {
        return velocity;
    }

    public float yaw() {
        return yaw;
    }

    public boolean exists() {
        return filedUnder != null;
    }

    /** A passenger is saved only with what it rides. */
    public boolean isPersistent() {
        return persistent && (vehicle == null || vehicle.isPersistent());
    }

    /** A value from its persistent data, by key without the namespace; null if there is none. */
    public Object tag(String key) {
        return tags.values().get(key);
    }

    /** The key of its type. */
    String kind() {
        return getClass().getSimpleName();
    }

    double width() {
        return 0;
    }

    double height() {
        return 0;
    }

    boolean overlaps(BoundingBox box) {
        double reach = width() / 2;
        return position.x() + reach >= box.getMinX() && position.x() - reach <= box.getMaxX()
                && position.y() + height() >= box.getMinY() && position.y() <= box.getMaxY()
                && position.z() + reach >= box.getMinZ() && position.z() - reach <= box.getMaxZ();
    }

    boolean isAlive() {
        return true;
    }

    TestChunk chunk() {
        return TestChunk.around(world, position);
    }

    final void place(Point at) {
        position = at;
        if (filedUnder != null && (Math.floor(at.x() / 16) != filedX || Math.floor(at.z() / 16) != filedZ)) {
            world.present.refile(this);
        }
    }

    void tick() {
        if (isCarried()) {
            place(vehicle.position);
        }
    }

    /** A vehicle moves its passengers as it ticks, which it does only in a loaded chunk. */
    boolean isCarried() {
        return vehicle != null && world.chunks.isLoaded(vehicle.chunk().x(), vehicle.chunk().z());
    }

    /** Removes it, with the events that the server raises: its own first, then its passengers' dismounts. */
    void discard() {
        world.chunks.wake(this);
        if (exists()) {
            boolean unloading = !world.chunks.isLoaded(chunk().x(), chunk().z());
            server.events.raise(new EntityRemoveEvent(
                    this, unloading ? EntityRemoveEvent.Cause.UNLOAD : EntityRemoveEvent.Cause.PLUGIN));
            world.present.remove(this);
            stopRiding();
            List.copyOf(passengers).forEach(TestEntity::stopRiding);
        }
    }

    /** A listener can cancel this even when the vehicle has been removed. While it listens, there is no vehicle. */
    void stopRiding() {
        TestEntity left = vehicle;
        vehicle = null;
        if (left != null && server.events.raise(new EntityDismountEvent(this, left))) {
            left.passengers.remove(this);
            alight(left.position);
        } else {
            vehicle = left;
        }
    }

    void alight(Point at) {
        place(at);
    }

    @Override
    public UUID getUniqueId() {
        return id;
    }

    @Override
    public String getName() {
        return getClass().getSimpleName();
    }

    @Override
    public void sendMessage(String message) {
        throw server.log.fault("A message was sent to a " + getName());
    }

    @Override
    public boolean hasPermission(String name) {
        return false;
    }

    @Override
    public PersistentDataContainer getPersistentDataContainer() {
        return server.calls.count("getPersistentDataContainer", tags);
    }

    @Override
    public World getWorld() {
        return server.calls.count("getWorld", world);
    }

    @Override
    public Location getLocation() {
        server.calls.count("getLocation");
        return new Location(world, position.x(), position.y(), position.z(), yaw, pitch);
    }

    @Override
    public boolean teleport(Location location) {
        server.calls.count("teleport");
        return Teleports.byPlugin(this, location, false);
    }

    @Override
    public boolean teleport(Location location, TeleportFlag... flags) {
        server.countPaperOnly("teleport");
        return Teleports.byPlugin(this, location, List.of(flags).contains(TeleportFlag.EntityState.RETAIN_PASSENGERS));
    }

    @Override
    public boolean isValid() {
        return server.calls.count("isValid", exists() && isAlive());
    }

    @Override
    public boolean isDead() {
        return server.calls.count("isDead", !isAlive() || !exists() && !world.chunks.isDormant(this));
    }

    @Override
    public void remove() {
        server.calls.count("remove");
        world.chunks.requireSettled("remove");
        discard();
    }

    @Override
    public void setPersistent(boolean saved) {
        persistent = server.calls.count("setPersistent", saved);
    }

    @Override
    public float getFallDistance() {
        return server.calls.count("getFallDistance", fallDistance);
    }

    @Override
    public void setFallDistance(float distance) {
        fallDistance = server.calls.count("setFallDistance", distance);
    }

    @Override
    public boolean isOnGround() {
        return server.calls.count("isOnGround", footing == Footing.GROUND);
    }

    @Override
    public boolean isInWater() {
        return server.calls.count("isInWater", footing == Footing.WATER);
    }

    @Override
    public Entity getVehicle() {
        return server.calls.count("getVehicle", vehicle);
    }

    @Override
    public boolean leaveVehicle() {
        boolean wasRiding = server.calls.count("leaveVehicle", vehicle != null);
        stopRiding();
        return wasRiding;
    }

    @Override
    public List<Entity> getPassengers() {
        return server.calls.count("getPassengers", List.copyOf(passengers));
    }

    @Override
    public boolean addPassenger(Entity passenger) {
        TestEntity rider = server.calls.count("addPassenger", (TestEntity) passenger);
        if (rider.vehicle == this || rider.world != world || !server.events.raise(new EntityMountEvent(rider, this))) {
            return false;
        }
        rider.stopRiding();
        rider.vehicle = this;
        rider.footing = Footing.NONE;
        return passengers.add(rider);
    }

    @Override
    public boolean eject() {
        boolean hadPassengers = server.calls.count("eject", !passengers.isEmpty());
        List.copyOf(passengers).forEach(TestEntity::stopRiding);
        return hadPassengers;
    }

    @Override
    public EntityType getType() {
        return server.calls.count("getType", new EntityType(NamespacedKey.fromString(kind())));
    }

    @Override
    public double getWidth() {
        return server.calls.count("getWidth", width());
    }

    @Override
    public double getHeight() {
        return server.calls.count("getHeight", height());
    }

    @Override
    public Vector getVelocity() {
        return server.calls.count("getVelocity", new Vector(velocity.x(), velocity.y(), velocity.z()));
    }

    @Override
    public void setVelocity(Vector to) {
        velocity = server.calls.count("setVelocity", new Point(to.getX(), to.getY(), to.getZ()));
        if (!Stream.of(to.getX(), to.getY(), to.getZ()).allMatch(speed -> Math.abs(speed) <= 4)) {
            throw server.log.fault("An unsafe velocity was set: " + velocity);
        }
    }

    @Override
    public void setRotation(float newYaw, float newPitch) {
        yaw = server.calls.count("setRotation", newYaw);
        pitch = newPitch;
    }

    @Override
    public void setSilent(boolean quiet) {
        silent = server.calls.count("setSilent", quiet);
    }

    @Override
    public boolean isVisibleByDefault() {
        return server.calls.count("isVisibleByDefault", true);
    }

    @Override
    public EntityDamageEvent getLastDamageCause() {
        return server.calls.count("getLastDamageCause", lastDamage);
    }

    @Override
    public BoundingBox getBoundingBox() {
        double reach = server.calls.count("getBoundingBox", width() / 2);
        return new BoundingBox(position.x() - reach, position.y(), position.z() - reach,
                position.x() + reach, position.y() + height(), position.z() + reach);
    }
}
