package vehicleframework.paper.stage;

import java.util.ArrayList;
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
import vehicleframework.paper.base.Reporter;
import vehicleframework.render.Renderer;

/** The vehicles that are shown, by id and by this epoch's handles: their own, their joints' and their bones'. */
public final class Stage {
    private static final int TICKS_BETWEEN_CHECKS = 20;

    private final Server server;
    private final Renderer renderer;
    private final ShotModels shots;
    private final OwnedEntities entities;
    private final Seats seats;
    private final Reporter reporter;
    private final Map<UUID, ShownVehicle> byId = new LinkedHashMap<>();
    private final Map<Integer, ShownVehicle> byHandle = new HashMap<>();
    private List<ShownVehicle> waiting = new ArrayList<>();
    /** A vehicle's joints come one after another, so this spares most look-ups. */
    private ShownVehicle lastBent;
    private long ticks;

    public Stage(Server server, Renderer renderer, ShotModels shots, OwnedEntities entities, Seats seats,
            Reporter reporter) {
        this.server = server;
        this.renderer = renderer;
        this.shots = shots;
        this.entities = entities;
        this.seats = seats;
        this.reporter = reporter;
    }

    public Optional<ShownVehicle> find(UUID id) {
        return Optional.ofNullable(byId.get(id));
    }

    public Map<UUID, Pose> poses() {
        return byId.values().stream().collect(Collectors.toMap(ShownVehicle::id, ShownVehicle::pose));
    }

    /** Always answers, and leaves nothing behind when it fails, even by an exception. */
    public void show(Order.Show order) {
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

    public void show(Order.ShowShotModel order) {
        shots.show(order);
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
        forget(vehicle);
        if (!vehicle.show(order, renderer, ticks)) {
            return false;
        }
        vehicle.handles().forEach(handle -> byHandle.put(handle, vehicle));
        followUp(vehicle);
        seats.follow(vehicle);
        return true;
    }

    public void carryOut(Order.ForBody order) {
        Optional<Renderer.Body> body =
                find(order.vehicle()).flatMap(ShownVehicle::body).or(() -> shots.bodyOf(order.vehicle()));
        switch (order) {
            case Order.AnimateModel play -> body.ifPresent(it -> it.animate(play.animation(), play.playing()));
            case Order.FreezeBone freeze -> body.ifPresent(it -> it.freeze(freeze.bone(), freeze.frozen()));
            case Order.LocateBones locate ->
                    reporter.report(new Event.BonesLocated(body.map(Renderer.Body::locate).orElse(Map.of())));
        }
    }

    public void tick() {
        if (++ticks % TICKS_BETWEEN_CHECKS == 0) {
            byId.values().forEach(ShownVehicle::loseBodyIfStale);
        }
    }

    /**
     * Nothing is drawn until {@link #catchUp}, so that a block which body and joint both move is set once. False if the
     * handle is none of its own.
     */
    public boolean move(int handle, Pose pose) {
        ShownVehicle vehicle = lastBent != null && lastBent.joints().has(handle) ? lastBent : byHandle.get(handle);
        if (vehicle == null) {
            return shots.move(handle, pose);
        } else if (handle == vehicle.handle()) {
            aim(vehicle, pose);
        } else if (handle < 0) {
            vehicle.body().ifPresent(body -> body.poseBone(handle, pose));
        } else {
            lastBent = vehicle;
            vehicle.joints().move(handle, pose);
            redraw(vehicle);
        }
        return true;
    }

    /** Carries out this tick's moves, and earlier ones whose chunks have arrived. One that throws stops no other. */
    public void catchUp() {
        RuntimeException failure = null;
        List<ShownVehicle> due = waiting;
        waiting = new ArrayList<>();
        for (ShownVehicle vehicle : due) {
            try {
                catchUp(vehicle);
            } catch (RuntimeException e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** The server would stop carrying a rider whose seat entered an unloaded chunk, so the whole vehicle waits. */
    private void catchUp(ShownVehicle vehicle) {
        Pose goal = vehicle.goal();
        vehicle.aimFor(null);
        if (goal != null && (vehicle.seats().isEmpty() || vehicle.isLoadedAt(goal))) {
            vehicle.move(goal, ticks);
            seats.follow(vehicle);
            followUp(vehicle);
        } else if (goal != null) {
            aim(vehicle, goal);
        }
    }

    private void followUp(ShownVehicle vehicle) {
        if (vehicle.isBehind()) {
            redraw(vehicle);
        }
    }

    private void redraw(ShownVehicle vehicle) {
        if (vehicle.goal() == null) {
            aim(vehicle, vehicle.pose());
        }
    }

    private void aim(ShownVehicle vehicle, Pose goal) {
        if (vehicle.goal() == null) {
            waiting.add(vehicle);
        }
        vehicle.aimFor(goal);
    }

    public void hide(UUID id) {
        shots.hide(id);
        ShownVehicle vehicle = byId.remove(id);
        if (vehicle != null) {
            forget(vehicle);
            List.copyOf(vehicle.seats()).forEach(seats::evict);
            vehicle.erase();
        }
    }

    public void hideAll() {
        shots.hideAllIn(world -> true);
        List.copyOf(byId.keySet()).forEach(this::hide);
    }

    public void hideAllIn(World world) {
        shots.hideAllIn(world.getName()::equals);
        List.copyOf(byId.values()).stream()
                .filter(vehicle -> vehicle.world().equals(world))
                .forEach(vehicle -> hide(vehicle.id()));
    }

    /** The old core's last poses are drawn first, since the new one resumes from them. */
    public void forgetHandles() {
        catchUp();
        shots.hideAllIn(world -> true);
        byHandle.clear();
        lastBent = null;
        waiting.forEach(vehicle -> vehicle.aimFor(null));
        waiting.clear();
    }

    private void forget(ShownVehicle vehicle) {
        vehicle.handles().forEach(handle -> byHandle.remove(handle, vehicle));
        vehicle.aimFor(null);
        lastBent = null;
    }
}
