package vehicleframework.paper.plugins;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import vehicleframework.api.VehicleException;
import vehicleframework.api.VehicleException.Reason;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;

/**
 * Other plugins' calls, until they are answered. An answer comes in the same frame as the call's effects, so one that
 * a dead core left unanswered has had none, and goes to the next. It is held here until those effects are saved.
 */
public final class PendingCalls {
    public static final int LIMIT = 1_000;
    static final int PATIENCE_TICKS = 600;
    private static final int MOST_CORES = 2;
    private static final String DISABLED = "VehicleFramework is disabled";
    private static final Set<String> SOON_RUNNING = Set.of("starting", "restarting");

    private static final class Pending<T> {
        final Event.Call call;
        final Function<List<Order.Snapshot>, T> reading;
        final CompletableFuture<T> future;
        Order.Snapshot held;
        int cores;
        int ticksWaited;

        Pending(Event.Call call, Function<List<Order.Snapshot>, T> reading, CompletableFuture<T> future) {
            this.call = call;
            this.reading = reading;
            this.future = future;
        }

        Event.Call forNewCore() {
            return held == null ? call : new Event.AnswerHeld(call.call());
        }

        void complete(List<Order.Snapshot> vehicles) {
            try {
                future.complete(reading.apply(vehicles));
            } catch (VehicleException refusal) {
                future.completeExceptionally(refusal);
            }
        }

        void fail(Reason reason, String message) {
            future.completeExceptionally(new VehicleException(reason, message));
        }

        void giveUp(String message) {
            fail(held == null ? Reason.UNAVAILABLE : Reason.UNCONFIRMED, message);
        }
    }

    private final Core core;
    private final Thread mainThread = Thread.currentThread();
    private final Map<UUID, Pending<?>> pending = new LinkedHashMap<>();
    /** The only state that other threads touch. Null once the plugin is disabled. */
    private List<Pending<?>> arrived = new ArrayList<>();

    public PendingCalls(Core core) {
        this.core = core;
    }

    /** For any thread. */
    public synchronized <T> CompletableFuture<T> add(Event.Call call, Function<List<Order.Snapshot>, T> reading) {
        Pending<T> added = new Pending<>(call, reading, new Answer<>(mainThread));
        if (arrived == null) {
            added.giveUp(DISABLED);
        } else {
            arrived.add(added);
        }
        return added.future;
    }

    /** Before the core's tick. */
    public void tick() {
        List<Pending<?>> fresh = takeArrived(false);
        if (fresh.isEmpty() && pending.isEmpty()) {
            return;
        }
        Core.Status status = core.status();
        boolean running = status.equals(Core.Status.RUNNING);
        fresh.forEach(each -> admit(each, running));
        if (running) {
            giveUp(each -> each.held != null && ++each.ticksWaited > PATIENCE_TICKS,
                    "The change is made, but the database has not taken it yet");
        } else {
            boolean soon = SOON_RUNNING.contains(status.key());
            // Never on the first tick: a core that has just died may have left the answer among its last orders.
            giveUp(each -> ++each.ticksWaited > (soon ? PATIENCE_TICKS : 1),
                    "VehicleFramework's core is not running: " + (status.key() + " " + status.detail()).strip());
        }
    }

    /** What a new core is to be told. A call that two have died on might kill every later one too. */
    public List<Event.Call> beginEpoch() {
        giveUp(each -> ++each.cores > MOST_CORES, "Two of VehicleFramework's cores in a row stopped on this call");
        pending.values().forEach(each -> each.ticksWaited = 0);
        return pending.values().stream().map(Pending::forNewCore).toList();
    }

    /** A held answer may be released after its call was given up. */
    public void take(Order.Reply reply) {
        Pending<?> call = reply instanceof Order.HoldAnswer ? pending.get(reply.call()) : pending.remove(reply.call());
        if (call == null) {
            return;
        }
        switch (reply) {
            case Order.AnswerCall answer -> call.complete(answer.vehicles());
            case Order.HoldAnswer answer -> call.held = answer.vehicle();
            case Order.ReleaseAnswer release -> call.complete(List.of(call.held));
            case Order.FailCall failure ->
                    call.fail(Snapshots.constant(Reason.class, failure.reason()), failure.message());
        }
    }

    /** A core that is late even now may yet apply and save what it was given. */
    public void close() {
        takeArrived(true).forEach(each -> each.giveUp(DISABLED));
        if (!core.isCaughtUp()) {
            pending.values().forEach(each -> each.fail(Reason.UNCONFIRMED, DISABLED));
        }
        giveUp(each -> true, DISABLED);
    }

    private synchronized List<Pending<?>> takeArrived(boolean last) {
        List<Pending<?>> taken = List.copyOf(arrived);
        arrived.clear();
        if (last) {
            arrived = null;
        }
        return taken;
    }

    private void admit(Pending<?> fresh, boolean running) {
        if (pending.size() >= LIMIT) {
            fresh.fail(Reason.BUSY, LIMIT + " calls await their answers already");
            return;
        }
        pending.put(fresh.call.call(), fresh);
        if (running) {
            fresh.cores++;
            core.report(fresh.call);
        }
    }

    private void giveUp(Predicate<Pending<?>> givenUp, String message) {
        for (Pending<?> each : List.copyOf(pending.values())) {
            if (givenUp.test(each)) {
                pending.remove(each.call.call());
                each.giveUp(message);
            }
        }
    }
}
