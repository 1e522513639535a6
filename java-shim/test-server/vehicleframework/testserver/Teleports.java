package vehicleframework.testserver;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.bukkit.event.player.PlayerTeleportEvent;

/** Each version's way of teleporting. */
final class Teleports {
    private Teleports() {
    }

    static boolean byPlugin(TestEntity entity, Location to, boolean retainPassengers) {
        Version version = entity.server.version;
        TestWorld world = (TestWorld) to.getWorld();
        world.chunks.requireLoaded(TestChunk.around(world, Point.of(to)), "teleport");
        boolean heldByPassengers =
                !entity.passengers.isEmpty() && !retainPassengers && !version.teleportsPassengersOneByOne();
        return entity.exists() && !heldByPassengers && move(entity, to);
    }

    /** The event comes first, and then a dismount that listeners can cancel. */
    static boolean move(TestEntity entity, Location to) {
        if (!isAllowed(entity)) {
            return false;
        }
        entity.stopRiding();
        entity.world.present.remove(entity);
        entity.world = (TestWorld) to.getWorld();
        entity.place(Point.of(to));
        entity.world.add(entity);
        entity.yaw = to.getYaw();
        entity.pitch = to.getPitch();
        if (entity.server.version.teleportsPassengersOneByOne()) {
            List.copyOf(entity.passengers).forEach(Teleports::carry);
        }
        return true;
    }

    /** A passenger whose event is cancelled stays a passenger, and the vehicle's teleport still succeeds. */
    private static void carry(TestEntity passenger) {
        if (isAllowed(passenger) && passenger instanceof ServerPlayer rider) {
            rider.screen.drifted |= rider.server.version == Version.PAPER_1_21_11;
        }
    }

    /** Spigot tells of no teleport but a player's. */
    private static boolean isAllowed(TestEntity entity) {
        if (entity instanceof Player player) {
            return entity.server.events.raise(new PlayerTeleportEvent(player));
        }
        return !entity.server.version.isPaper() || entity.server.events.raise(new EntityTeleportEvent(entity));
    }
}
