package vehicleframework.paper;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.Server;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;

/** A core that gives the orders that a test queues, and records what it is told. */
final class ScriptedCore implements Core {
    Status status = Status.RUNNING;
    boolean refusesActions;
    boolean stopped;
    boolean late;
    /** What it leaves for the shutdown. */
    final List<Order.Owed> owed = new ArrayList<>();
    private final List<Consumer<Server>> script = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();

    void order(Order order) {
        script.add(server -> server.carryOut(order));
    }

    void move(int handle, Pose pose) {
        script.add(server -> server.move(handle, pose));
    }

    void beginEpoch() {
        script.add(server -> events.addAll(server.beginEpoch()));
    }

    /** What has been reported since the last call. */
    List<Event> heard() {
        List<Event> heard = List.copyOf(events);
        events.clear();
        return heard;
    }

    /** Likewise, keeping only one kind. */
    <T extends Event> List<T> heard(Class<T> kind) {
        return heard().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    @Override
    public Status status() {
        return status;
    }

    @Override
    public void tick(Server server) {
        script.forEach(step -> step.accept(server));
        script.clear();
        server.poll();
    }

    @Override
    public boolean report(Event event) {
        return !stopped && !(refusesActions && event instanceof Event.Action) && events.add(event);
    }

    @Override
    public boolean isCaughtUp() {
        return !late;
    }

    @Override
    public void awaitRestart(Server server, Duration patience) {
        // A script never restarts.
    }

    @Override
    public void settle(Server server, Duration patience) {
        owed.forEach(server::carryOut);
    }

    @Override
    public void stop(Duration patience) {
        stopped = true;
    }
}
