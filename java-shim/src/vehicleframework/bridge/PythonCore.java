package vehicleframework.bridge;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The main thread's end of the bridge. Any thread may ask for the status, and whether the core is caught up. */
public final class PythonCore implements Core {
    private static final Duration RESTART_POLL = Duration.ofMillis(20);
    private static final Duration SETTLE_POLL = Duration.ofMillis(1);

    private final Supervisor supervisor;
    private final Logger log;
    private final EventQueue queue = new EventQueue();
    private final Set<String> loggedFailures = new HashSet<>();

    /** The link whose orders are being carried out. It trails the supervisor's until the next tick. */
    private Link link;
    /** The link whose core has been told how things stand, or null. */
    private volatile Link briefed;
    private boolean hasRun;
    private boolean stopped;

    PythonCore(Supervisor supervisor, Logger log) {
        this.supervisor = supervisor;
        this.log = log;
        link = supervisor.link();
    }

    /** Returns at once. Installing, starting and restarting the core all happen on other threads. */
    public static Core start(Path pluginFolder, Path jar, Logger log) {
        Duration hangLimit = Duration.ofMillis(Long.getLong("vehicleframework.hang-millis", 10_000));
        return new PythonCore(Supervisor.start(new Installation(pluginFolder, jar), hangLimit, log), log);
    }

    @Override
    public Status status() {
        return isConnected() ? Status.RUNNING : supervisor.status();
    }

    @Override
    public double answerMs() {
        return link.answers.ms(0.5);
    }

    @Override
    public boolean isCaughtUp() {
        return supervisor.link().isCaughtUp();
    }

    @Override
    public boolean catchesUpWithin(Duration patience) throws InterruptedException {
        return supervisor.link().catchesUpWithin(patience);
    }

    @Override
    public void tick(Server server) {
        if (stopped) {
            return;
        }
        Link newest = supervisor.link();
        if (link != newest) {
            carryOutOrders(server);
            link = newest;
        }
        carryOutOrders(server);
        if (briefed == null && link.wantsEvents()) {
            attempt("beginEpoch", () -> brief(server));
        }
        attempt("poll", server::poll);
        if (briefed == link && link.wantsEvents()) {
            link.handOver(queue.drain());
        }
    }

    @Override
    public boolean report(Event event) {
        switch (event) {
            case Event.Action action -> {
                return hasRun && !stopped && link.haltReason().isEmpty() && queue.offer(action);
            }
            case Event.Outcome outcome -> queue.add(outcome);
            case Event.State state -> {
                if (isConnected()) {
                    queue.add(state);
                    if (queue.isOverflowing()) {
                        link.abandon();
                    }
                }
            }
        }
        return true;
    }

    @Override
    public void awaitRestart(Server server, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        while (hasRun && !isConnected() && supervisor.link().haltReason().isEmpty() && System.nanoTime() < deadline) {
            Link newest = supervisor.link();
            if (newest.isLive() && newest.isWaiting()) {
                tick(server);
            } else {
                LockSupport.parkNanos(RESTART_POLL.toNanos());
            }
        }
    }

    @Override
    public void settle(Server server, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        boolean settled = false;
        while (!settled && isConnected() && System.nanoTime() < deadline) {
            if (link.isWaiting()) {
                payDebts(server);
                settled = !queue.hasOutcomes();
                if (!settled && link.wantsEvents()) {
                    link.handOver(drainWithoutActions());
                }
            } else {
                LockSupport.parkNanos(SETTLE_POLL.toNanos());
            }
        }
        payDebts(server); // A core that has just died may have left orders.
    }

    @Override
    public void stop(Duration patience) {
        stopped = true;
        // A core that was never told how things stand could make nothing of the events.
        supervisor.stop(patience, newest -> newest == briefed ? drainWithoutActions() : List.of());
    }

    /** The core would save what an action does, and its orders would never be carried out. */
    private List<Event> drainWithoutActions() {
        return queue.drain().stream().filter(event -> !(event instanceof Event.Action)).toList();
    }

    private void payDebts(Server server) {
        link.collectOrders().stream()
                .flatMap(frame -> frame.records().stream())
                .filter(Order.Owed.class::isInstance)
                .forEach(order -> carryOut(server, order));
    }

    private void carryOut(Server server, Order order) {
        attempt(order.getClass().getSimpleName(), () -> server.carryOut(order));
    }

    private boolean isConnected() {
        Link current = briefed;
        return current != null && current.isLive();
    }

    private void carryOutOrders(Server server) {
        boolean last = link.isClosed(); // Asked first, so that no frame can arrive after the one collected here.
        link.collectOrders().ifPresent(frame -> {
            frame.records().forEach(order -> carryOut(server, order));
            frame.poses().forEach((handle, pose) -> attempt("move", () -> server.move(handle, pose)));
        });
        if (last && briefed != null) {
            briefed = null;
            List<Event> dropped = queue.carryOver(link.unacknowledged());
            if (!dropped.isEmpty()) {
                log.warning("Two cores in a row stopped on these actions, so they are dropped: " + dropped);
            }
        }
    }

    private void brief(Server server) {
        queue.prepend(server.beginEpoch());
        briefed = link;
        hasRun = true;
    }

    /** One failure must not cost the rest of the tick, nor fill the log twenty times a second. */
    private void attempt(String what, Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | LinkageError e) {
            if (loggedFailures.add(what + " " + e.getClass())) {
                log.log(Level.SEVERE, what + " failed. Further failures of this kind are not logged.", e);
            }
        }
    }
}
