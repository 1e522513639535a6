package vehicleframework.paper.stage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerQuitEvent;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Place;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.base.Platform;

/** Teleports a player once the chunk is there. {@link RiderGuard} frees a rider's seat, as for any teleport. */
public final class Teleporter {
    public static final int PATIENCE_TICKS = 600;

    private record Trip(Order.Teleport order, ChunkAt chunk, long lastTick) { }

    private final Server server;
    private final Platform platform;
    private final Logger log;
    private final Map<UUID, Trip> waiting = new HashMap<>();
    private long ticks;

    public Teleporter(Server server, Platform platform, Logger log, Listeners listeners) {
        this.server = server;
        this.platform = platform;
        this.log = log;
        listeners.observe(PlayerQuitEvent.class, quit -> waiting.remove(quit.getPlayer().getUniqueId()));
    }

    public void teleport(Order.Teleport order) {
        World world = server.getWorld(order.place().world());
        if (world == null || server.getPlayer(order.player()) == null) {
            return;
        }
        Trip trip = new Trip(order, ChunkAt.around(world, order.place().position()), ticks + PATIENCE_TICKS);
        waiting.put(order.player(), trip);
        if (trip.chunk().isLoaded()) {
            finish(trip);
        } else {
            platform.loadForTeleport(trip.chunk(), () -> finish(trip));
        }
    }

    public void tick() {
        ticks++;
        for (Trip trip : List.copyOf(waiting.values())) {
            if (trip.chunk().isLoaded()) {
                finish(trip);
            } else if (ticks >= trip.lastTick()) {
                waiting.remove(trip.order().player());
                log.warning("A teleport to " + trip.order().place() + " is given up, as its chunk has not loaded.");
            }
        }
    }

    public void forget(World world) {
        waiting.values().removeIf(trip -> trip.chunk().world().equals(world));
    }

    public void cancelAll() {
        waiting.clear();
    }

    private void finish(Trip trip) {
        if (waiting.remove(trip.order().player(), trip)) {
            Player player = server.getPlayer(trip.order().player());
            Place place = trip.order().place();
            float pitch = player.getLocation().getPitch();
            if (player.teleport(Places.location(trip.chunk().world(), place.position(), (float) place.yaw(), pitch))) {
                player.setFallDistance(0);
            }
        }
    }
}
