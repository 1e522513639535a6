package vehicleframework.paper;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.bukkit.Server;
import org.bukkit.World;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.render.Renderer;

/** The vehicles that are shown, by id and by this epoch's handles. */
final class Stage {
    private final Server server;
    private final Renderer renderer;
    private final OwnedEntities entities;
    private final Seats seats;
    private final Reporter reporter;
    private final Map<UUID, ShownVehicle> byId = new LinkedHashMap<>();
    private final Map<Integer, ShownVehicle> byHandle = new HashMap<>();
    private final Map<ShownVehicle, Pose> waiting = new HashMap<>();

    Stage(Server server, Renderer renderer, OwnedEntities entities, Seats seats, Reporter reporter) {
        this.server = server;
        this.renderer = renderer;
        this.entities = entities;
        this.seats = seats;
        this.reporter = reporter;
    }

    Optional<ShownVehicle> find(UUID id) {
        return Optional.ofNullable(byId.get(id));
    }

    Map<UUID, Pose> poses() {
        return byId.values().stream().collect(Collectors.toMap(ShownVehicle::id, ShownVehicle::pose));
    }

    /** Always answers, and leaves nothing behind when it fails, even by an exception. */
    void show(Order.Show order) {
        boolean shown = false;
        try {
            shown = tryToShow(order);
        } finally {
            if (!shown) {
                hide(order.vehicle());
            }
            reporter.report(shown ? new Event.Shown(order.vehicle()) : new Event.ShowRefused(order.vehicle()));
        }
    }

    private boolean tryToShow(Order.Show order) {
        World world = server.getWorld(order.world());
        if (world == null) {
            return false;
        }
        if (find(order.vehicle()).filter(earlier -> !earlier.world().equals(world)).isPresent()) {
            hide(order.vehicle());
        }
        ShownVehicle vehicle =
                byId.computeIfAbsent(order.vehicle(), id -> new ShownVehicle(order, world, entities, reporter));
        byHandle.remove(vehicle.handle(), vehicle);
        waiting.remove(vehicle);
        if (!vehicle.show(order, renderer)) {
            return false;
        }
        byHandle.put(order.handle(), vehicle);
        seats.follow(vehicle);
        return true;
    }

    void move(int handle, Pose pose) {
        ShownVehicle vehicle = byHandle.get(handle);
        if (vehicle != null) {
            move(vehicle, pose);
        }
    }

    /** Moves those whose chunks have arrived. */
    void catchUp() {
        Map.copyOf(waiting).forEach(this::move);
    }

    /** The server would stop carrying a rider whose seat entered an unloaded chunk, so the whole vehicle waits. */
    private void move(ShownVehicle vehicle, Pose pose) {
        if (vehicle.seats().isEmpty() || vehicle.isLoadedAt(pose)) {
            waiting.remove(vehicle);
            vehicle.move(pose);
            seats.follow(vehicle);
        } else {
            waiting.put(vehicle, pose);
        }
    }

    void hide(UUID id) {
        ShownVehicle vehicle = byId.remove(id);
        if (vehicle != null) {
            byHandle.remove(vehicle.handle(), vehicle);
            waiting.remove(vehicle);
            List.copyOf(vehicle.seats()).forEach(seats::evict);
            vehicle.erase();
        }
    }

    void hideAll() {
        List.copyOf(byId.keySet()).forEach(this::hide);
    }

    void hideAllIn(World world) {
        List.copyOf(byId.values()).stream()
                .filter(vehicle -> vehicle.world().equals(world))
                .forEach(vehicle -> hide(vehicle.id()));
    }

    void forgetHandles() {
        byHandle.clear();
        waiting.clear();
    }
}
