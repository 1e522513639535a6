package vehicleframework.paper.stage;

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
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.base.Reporter;

/** Who sits where, and every way into and out of a seat. */
public final class Seats {
    private final Server server;
    private final OwnedEntities entities;
    private final Cushions cushions;
    private final Reporter reporter;
    private final Map<UUID, Seat> byRider = new LinkedHashMap<>();
    private final Set<Seat> leaving = new HashSet<>();
    /** Null since the last change. */
    private List<Seat> all;

    public Seats(Server server, OwnedEntities entities, Cushions cushions, Reporter reporter) {
        this.server = server;
        this.entities = entities;
        this.cushions = cushions;
        this.reporter = reporter;
    }

    public List<Seat> all() {
        if (all == null) {
            all = List.copyOf(byRider.values());
        }
        return all;
    }

    public Optional<Seat> of(Entity rider) {
        return Optional.ofNullable(byRider.get(rider.getUniqueId()));
    }

    public void mount(Order.Mount order, Optional<ShownVehicle> vehicle) {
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
        Seat seat = new Seat(player, vehicle, order, entities, this::rebuild);
        if (order.reach() != null && !seat.isRiderWithin(order.reach())) {
            return false;
        }
        if (current != null) {
            release(current);
        }
        return occupy(seat);
    }

    private boolean occupy(Seat seat) {
        if (!seat.build()) {
            return false;
        }
        byRider.put(seat.rider().getUniqueId(), seat);
        all = null;
        seat.vehicle().seats().add(seat);
        cushions.ride(seat.rider(), seat.capture().isAloft());
        return true;
    }

    public void capture(Order.Capture order) {
        Seat seat = byRider.get(order.player());
        if (seat != null) {
            seat.capture().update(order);
            cushions.ride(seat.rider(), order.aloft());
        }
    }

    /** One who has already left, perhaps by an admin's teleport, is not fetched back. */
    public void dismount(Order.Dismount order) {
        Seat seat = byRider.get(order.player());
        if (seat != null) {
            reportDismount(seat, !setDown(seat, order.position(), order.cushioned()));
        }
    }

    /** Sets the rider down at the vehicle's origin, through no choice of theirs. */
    void evict(Seat seat) {
        reportDismount(seat, !setDownAtOrigin(seat, true));
    }

    /** No dismount is reported, so that the core can tell a lost connection from a jump. */
    public void quit(Player player) {
        of(player).ifPresent(seat -> setDownAtOrigin(seat, true));
        cushions.suspend(player);
    }

    /** Sets the rider down on the next tick: a dismount event is no place for a teleport. */
    void setDownSoon(Seat seat) {
        leaving.add(seat);
    }

    /** Frees the seat, and leaves the rider to whatever is taking them away. */
    void release(Seat seat) {
        vacate(seat);
        cushions.remove(seat.rider());
        reportDismount(seat, false);
    }

    void follow(ShownVehicle vehicle) {
        for (Seat seat : vehicle.seats()) {
            follow(seat);
        }
    }

    /** Finds those who have died, or been taken off by the server or another plugin. */
    public void checkRiders() {
        for (Seat seat : all()) {
            if (seat.rider().isDead()) {
                release(seat);
            } else if (!seat.isOccupied()) {
                lose(seat, false);
            } else if (leaving.contains(seat)) {
                reportDismount(seat, !setDownAtOrigin(seat, false));
            }
        }
    }

    private boolean follow(Seat seat) {
        if (seat.follow()) {
            return true;
        }
        lose(seat, true);
        return false;
    }

    /** A lag cleaner that takes the seat must not drop its rider from a moving vehicle. */
    private void rebuild(Seat seat) {
        vacate(seat);
        if (!seat.isRiderAtHand()) {
            lose(seat, false);
        } else if (!occupy(seat)) {
            evict(seat);
        }
    }

    /** The rider falls from wherever they are. */
    private void lose(Seat seat, boolean teleportRefused) {
        vacate(seat);
        cushions.add(seat.rider());
        reportDismount(seat, teleportRefused);
    }

    private boolean setDownAtOrigin(Seat seat, boolean cushioned) {
        return setDown(seat, seat.vehicle().pose().position(), cushioned);
    }

    /** False when the rider could not be moved, and so is out where they sat. */
    private boolean setDown(Seat seat, Vec position, boolean cushioned) {
        Player rider = seat.rider();
        World world = seat.vehicle().world();
        Location view = rider.getLocation();
        vacate(seat);
        boolean arrived = ChunkAt.around(world, position).isLoaded()
                && rider.teleport(Places.location(world, position, view.getYaw(), view.getPitch()));
        if (cushioned) {
            cushions.add(rider); // Only now, since a teleport takes it away.
        } else {
            cushions.remove(rider);
        }
        return arrived;
    }

    private void vacate(Seat seat) {
        byRider.remove(seat.rider().getUniqueId()); // First, so that no listener still takes them for a rider.
        all = null;
        leaving.remove(seat);
        seat.vehicle().seats().remove(seat);
        seat.remove();
        seat.rider().setFallDistance(0);
    }

    private void reportDismount(Seat seat, boolean teleportRefused) {
        reporter.report(new Event.Dismounted(seat.rider().getUniqueId(), teleportRefused));
    }
}
