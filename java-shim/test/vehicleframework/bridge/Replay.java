package vehicleframework.bridge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A core that gives recorded orders. Its events pass through the real queue. */
public final class Replay implements Core {
    private final EventQueue queue = new EventQueue();
    private final List<Order> orders = new ArrayList<>();
    private PackedPoses poses = PackedPoses.NONE;
    private List<Event> heard = List.of();
    private boolean briefed;

    public void order(Order order) {
        orders.add(order);
    }

    public void play(Recording.Answer answer) {
        orders.addAll(answer.orders());
        poses = answer.poses();
    }

    /** The events of the last tick. */
    public List<Event> heard() {
        return heard;
    }

    @Override
    public Status status() {
        return Status.RUNNING;
    }

    @Override
    public void tick(Server server) {
        if (!briefed) {
            queue.prepend(server.beginEpoch());
            briefed = true;
        }
        orders.forEach(server::carryOut);
        poses.forEach(server::move);
        orders.clear();
        poses = PackedPoses.NONE;
        server.poll();
        heard = queue.drain();
    }

    @Override
    public boolean report(Event event) {
        queue.add(event);
        return true;
    }

    @Override
    public boolean isCaughtUp() {
        return true;
    }

    @Override
    public void awaitRestart(Server server, Duration patience) {
        // A recording never restarts.
    }

    @Override
    public void settle(Server server, Duration patience) {
        // It owes nothing.
    }

    @Override
    public void stop(Duration patience) {
        // It has nothing to save.
    }
}
