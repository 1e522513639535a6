package vehicleframework.paper;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;

/** Who sits where, and every way into and out of a seat. */
final class Seats {
    private final Server server;
    private final OwnedEntities entities;
    private final Reporter reporter;
    private final Map<UUID, Seat> byRider = new LinkedHashMap<>();
    private final Set<Seat> leaving = new HashSet<>();

    Seats(Server server, OwnedEntities entities, Reporter reporter) {
        this.server = server;
        this.entities = entities;
        this.reporter = reporter;
    }

    List<Seat> all() {
        return List.copyOf(byRider.values());
    }

    Optional<Seat> of(Entity rider) {
        return Optional.ofNullable(byRider.get(rider.getUniqueId()));
    }

    void mount(Order.Mount order, Optional<ShownVehicle> vehicle) {
        Player player = server.getPlayer(order.player());
        if (player != null && vehicle.isPresent() && seat(player, vehicle.get(), order)) {
            reporter.report(new Event.Mounted(order.player(), order.vehicle(), order.seat()));
            reporter.report(Keys.heldBy(player));
        } else {
            reporter.report(new Event.MountRefused(order.player(), order.vehicle(), order.seat()));
        }
    }

    private boolean seat(Player player, ShownVehicle vehicle, Order.Mount order) {
        Seat current = byRider.get(order.player());
        if (current != null && current.vehicle() == vehicle) {
            current.changeTo(order);
            return follow(current);
        }
        if (current != null) {
            release(current);
        }
        return occupy(new Seat(player, vehicle, order, entities, this::rebuild));
    }

    private boolean occupy(Seat seat) {
        if (!seat.build()) {
            return false;
        }
        byRider.put(seat.rider().getUniqueId(), seat);
        seat.vehicle().seats().add(seat);
        return true;
    }

    /** One who has already left, perhaps by an admin's teleport, is not fetched back. */
    void dismount(Order.Dismount order) {
        Seat seat = byRider.get(order.player());
        if (seat != null) {
            setDown(seat, order.position());
        }
    }

    /** If the player is riding, sets them down at the vehicle's origin. */
    void setDown(Player player) {
        of(player).ifPresent(seat -> setDown(seat, seat.vehicle().pose().position()));
    }

    /** Sets the rider down on the next tick: a dismount event is no place for a teleport. */
    void setDownSoon(Seat seat) {
        leaving.add(seat);
    }

    /** Frees the seat, and leaves the rider to whatever is taking them away. */
    void release(Seat seat) {
        vacate(seat);
        reportDismount(seat, false);
    }

    void follow(ShownVehicle vehicle) {
        List.copyOf(vehicle.seats()).forEach(this::follow);
    }

    /** Finds those who have died, or been taken off by the server or another plugin. */
    void checkRiders() {
        for (Seat seat : all()) {
            if (seat.rider().isDead() || !seat.isOccupied()) {
                release(seat);
            } else if (leaving.contains(seat)) {
                setDown(seat.rider());
            }
        }
    }

    private boolean follow(Seat seat) {
        if (seat.follow()) {
            return true;
        }
        vacate(seat);
        reportDismount(seat, true);
        return false;
    }

    /** A lag cleaner that takes the seat must not drop its rider from a moving vehicle. */
    private void rebuild(Seat seat) {
        vacate(seat);
        if (!seat.isRiderAtHand()) {
            reportDismount(seat, false);
        } else if (!occupy(seat)) {
            setDown(seat, seat.vehicle().pose().position());
        }
    }

    private void setDown(Seat seat, Vec position) {
        Player rider = seat.rider();
        World world = seat.vehicle().world();
        Location view = rider.getLocation();
        vacate(seat);
        boolean arrived = ChunkAt.around(world, position).isLoaded()
                && rider.teleport(Places.location(world, position, view.getYaw(), view.getPitch()));
        reportDismount(seat, !arrived);
    }

    private void vacate(Seat seat) {
        byRider.remove(seat.rider().getUniqueId()); // First, so that no listener still takes them for a rider.
        leaving.remove(seat);
        seat.vehicle().seats().remove(seat);
        seat.remove();
        seat.rider().setFallDistance(0);
    }

    private void reportDismount(Seat seat, boolean teleportRefused) {
        reporter.report(new Event.Dismounted(seat.rider().getUniqueId(), teleportRefused));
    }
}
