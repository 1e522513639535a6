package vehicleframework.paper.base;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.WorldBorder;
import org.bukkit.event.world.WorldLoadEvent;
import org.bukkit.event.world.WorldUnloadEvent;
import vehicleframework.bridge.Event;

/** Reports worlds as they load and unload, and their borders, which Spigot moves without an event. */
public final class Worlds {
    public static final int TICKS_BETWEEN_LOOKS = 10;

    private final Server server;
    private final Reporter reporter;
    private final Map<World, Event.WorldLoaded> lastSeen = new HashMap<>();
    private long ticks;

    public Worlds(Server server, Reporter reporter, Listeners listeners, Consumer<World> beforeUnload) {
        this.server = server;
        this.reporter = reporter;
        listeners.observe(WorldLoadEvent.class, event -> look(event.getWorld()).ifPresent(reporter::report));
        listeners.observe(WorldUnloadEvent.class, event -> {
            beforeUnload.accept(event.getWorld());
            lastSeen.remove(event.getWorld());
            reporter.report(new Event.WorldUnloaded(event.getWorld().getName()));
        });
    }

    public List<Event.WorldLoaded> describeAll() {
        lastSeen.clear();
        return changes();
    }

    public void poll() {
        if (++ticks % TICKS_BETWEEN_LOOKS == 0) {
            changes().forEach(reporter::report);
        }
    }

    private List<Event.WorldLoaded> changes() {
        return server.getWorlds().stream().flatMap(world -> look(world).stream()).toList();
    }

    private Optional<Event.WorldLoaded> look(World world) {
        WorldBorder border = world.getWorldBorder();
        Location centre = border.getCenter();
        double reach = border.getSize() / 2;
        Event.WorldLoaded now = new Event.WorldLoaded(world.getName(), world.getMinHeight(), world.getMaxHeight(),
                List.of(centre.getX() - reach, centre.getZ() - reach, centre.getX() + reach, centre.getZ() + reach));
        return now.equals(lastSeen.put(world, now)) ? Optional.empty() : Optional.of(now);
    }
}
