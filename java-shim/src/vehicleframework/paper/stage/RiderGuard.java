package vehicleframework.paper.stage;

import java.util.Set;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDismountEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.base.Tables;

/** Answers what the server asks about riders: may they get off, and may they be hurt. */
public record RiderGuard(Seats seats, Cushions cushions, EntityMover mover, Reporter reporter, Tables tables) {
    private static final Set<DamageCause> INESCAPABLE = Set.of(DamageCause.KILL, DamageCause.SUICIDE, DamageCause.VOID);

    public void listen(Listeners listeners) {
        listeners.intercept(EntityDismountEvent.class, this::holdSneakingRider);
        listeners.observe(PlayerTeleportEvent.class, this::letTeleportThrough);
        listeners.intercept(EntityDamageEvent.class, this::shelter);
    }

    /**
     * Sneak is a key like any other, whose meaning the core decides. Without a core it is the way out, except
     * in the air.
     */
    private void holdSneakingRider(EntityDismountEvent event) {
        seats.of(event.getEntity()).ifPresent(seat -> {
            Player rider = seat.rider();
            if (rider.isSneaking() && !rider.isDead() && event.getDismounted().isValid() && !mover.isTeleporting()) {
                event.setCancelled(true);
                if (!reporter.isCoreRunning() && !seat.capture().isAloft()) {
                    seats.setDownSoon(seat);
                }
            }
        });
    }

    /**
     * The dismount that follows a teleport cannot be told from a sneak, so the seat is freed before it comes.
     * Falling off a removed seat raises this event too, but by then the seat is empty.
     */
    private void letTeleportThrough(PlayerTeleportEvent event) {
        if (!mover.isTeleporting()) {
            cushions.remove(event.getPlayer());
            seats.of(event.getPlayer()).filter(Seat::isOccupied).ifPresent(seats::release);
        }
    }

    private void shelter(EntityDamageEvent event) {
        if (seats.of(event.getEntity()).isEmpty()) {
            return;
        }
        if (tables.ridersAreImmuneTo(event.getCause().name())) {
            event.setCancelled(true);
        } else if (!INESCAPABLE.contains(event.getCause())) {
            event.setDamage(tables.ridersShareOf(event.getDamage()));
        }
    }
}
