package vehicleframework.paper.stage;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Place;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.base.Reporter;
import vehicleframework.render.Parts;

/** Answers the questions of {@code /vf doctor} about the server. */
public final class Examiner {
    private static final float MARK_YAW = 90;

    private final Plugin plugin;
    private final OwnedEntities entities;
    private final Reporter reporter;
    private long ticks;

    public Examiner(Plugin plugin, OwnedEntities entities, Reporter reporter) {
        this.plugin = plugin;
        this.entities = entities;
        this.reporter = reporter;
    }

    public void tick() {
        ticks++;
    }

    public void examine(Order.Examine order) {
        Server server = plugin.getServer();
        Map<String, String> versions = new LinkedHashMap<>();
        versions.put("VehicleFramework", plugin.getDescription().getVersion());
        versions.put("Server", server.getName() + " " + server.getVersion());
        versions.put("Java", Runtime.version() + ", " + System.getProperty("java.vm.name"));
        for (String name : order.plugins()) {
            Plugin other = server.getPluginManager().getPlugin(name);
            if (other != null && other.isEnabled()) {
                versions.put(name, other.getDescription().getVersion());
            }
        }
        Place spawn = Places.place(server.getWorlds().getFirst().getSpawnLocation());
        reporter.report(new Event.Examined(versions, spawn, ticks, System.nanoTime() / 1e6));
    }

    public void trySeat(Order.TrySeat order) {
        World world = plugin.getServer().getWorld(order.place().world());
        OwnedEntities.Group parts = entities.newGroup(UUID.randomUUID(), world, () -> { });
        try {
            reporter.report(new Event.SeatTried(world == null ? null : meansOfMoving(parts, order.place())));
        } finally {
            parts.remove();
        }
    }

    /** Moves what a seat is made of. A teleport turns it to the south, and {@code setPos} leaves it as it faces. */
    private static String meansOfMoving(Parts parts, Place place) {
        return parts.spawn(place.position(), BlockDisplay.class, seat -> seat.setRotation(MARK_YAW, 0))
                .filter(seat -> parts.move(seat, place.position()))
                .map(seat -> seat.getLocation().getYaw() == MARK_YAW ? "setPos" : "teleport")
                .orElse(null);
    }
}
