package vehicleframework.paper.stage;

import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Player;
import org.joml.Vector3d;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.render.Poses;
import vehicleframework.render.Renderer;

/** An empty display that carries one player. A player's hips rest where such an entity stands. */
public final class Seat {
    private static final double AT_HAND_BLOCKS = 3;

    private final Player rider;
    private final ShownVehicle vehicle;
    private final OwnedEntities.Group parts;
    private final Capture capture;
    private Order.Mount place;
    private Vec offsetAtRest;
    private int joint;
    private BlockDisplay entity;
    private Vec standsAt;

    Seat(Player rider, ShownVehicle vehicle, Order.Mount place, OwnedEntities entities, Consumer<Seat> onLoss) {
        this.rider = rider;
        this.vehicle = vehicle;
        changeTo(place);
        capture = new Capture(rider);
        parts = entities.newGroup(vehicle.id(), vehicle.world(), () -> onLoss.accept(this));
    }

    public Player rider() {
        return rider;
    }

    ShownVehicle vehicle() {
        return vehicle;
    }

    public Capture capture() {
        return capture;
    }

    /** In the vehicle frame, where any joint has carried it. */
    Vec offset() {
        return vehicle.joints().carry(joint, offsetAtRest);
    }

    public Event.Rider describe() {
        return new Event.Rider(place.player(), place.vehicle(), place.seat());
    }

    /** Spawns the entity and puts the rider on it. False when that was refused, which leaves no entity. */
    boolean build() {
        if (rider.isDead() || !rider.getWorld().equals(vehicle.world())) {
            return false;
        }
        standsAt = position();
        entity = parts.spawn(standsAt, BlockDisplay.class, seat -> seat.setTeleportDuration(Renderer.SMOOTHING_TICKS))
                .orElse(null);
        if (entity != null && entity.addPassenger(rider)) {
            return true;
        }
        parts.remove();
        return false;
    }

    boolean isOccupied() {
        return entity != null && entity.equals(rider.getVehicle());
    }

    /** Whether the rider is on foot at the seat's place, as one is who has just lost the entity and nothing more. */
    boolean isRiderAtHand() {
        return !rider.isDead() && rider.getVehicle() == null && isRiderWithin(AT_HAND_BLOCKS);
    }

    boolean isRiderWithin(double blocks) {
        Location now = rider.getLocation();
        Vec seat = position();
        return now.getWorld().equals(vehicle.world())
                && Vector3d.distance(now.getX(), now.getY(), now.getZ(), seat.x(), seat.y(), seat.z()) < blocks;
    }

    void changeTo(Order.Mount newPlace) {
        place = newPlace;
        offsetAtRest = place.offset();
        findJoint();
    }

    /** Call when the vehicle has new joints. */
    void findJoint() {
        joint = vehicle.joints().carrying(place.seat());
    }

    /** Catches up with the vehicle and its joints. False when the server refused. */
    boolean follow() {
        Vec from = standsAt;
        standsAt = position();
        return standsAt.equals(from) || parts.move(entity, standsAt);
    }

    void remove() {
        if (isOccupied()) {
            rider.leaveVehicle();
        }
        parts.remove();
    }

    private Vec position() {
        return Poses.toWorld(vehicle.pose(), offset());
    }
}
