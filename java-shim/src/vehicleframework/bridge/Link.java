package vehicleframework.bridge;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.TimeUnit;

/**
 * Where one core's frames pass between its bridge thread and the main thread. The lock is held only to swap
 * references: never for I/O, encoding or carrying out an order.
 */
final class Link {
    final Timings answers = new Timings();
    private final int epoch;
    private final Queue<List<Event>> outbox = new ArrayDeque<>();
    private Frame<Order> orders;
    private List<Event> unacknowledged = List.of();
    private String haltReason;
    private long handedOverNanos = System.nanoTime();

    /** The numbers of the last orders frame taken, and of the last events frame that answered one. */
    private int taken;
    private int answered;

    private boolean greeted;
    private boolean finished;
    private boolean abandoned;
    private boolean closed;

    Link(int epoch) {
        this.epoch = epoch;
    }

    /** Stands for the time before the first core. */
    static Link none() {
        Link link = new Link(0);
        link.close();
        return link;
    }

    int epoch() {
        return epoch;
    }

    synchronized int greet(int version) {
        require(version == Frame.VERSION, "it speaks protocol " + version + ", and the shim " + Frame.VERSION);
        require(!greeted, "it has greeted before");
        greeted = true;
        return epoch;
    }

    /** Leaves the core's orders for the main thread, and waits for the events that answer them. */
    synchronized Frame<Event> exchange(Frame<Order> frame) throws InterruptedException {
        require(greeted, "it has not greeted");
        require(frame.epoch() == epoch, "its frame is of epoch " + frame.epoch() + ", not " + epoch);
        require(!closed && !(finished && outbox.isEmpty()), "its epoch is over");
        require(taken == answered && frame.number() == taken + 1 && frame.acknowledged() == answered,
                "its frame " + frame.number() + ", acknowledging " + frame.acknowledged() + ", is out of sequence");
        taken++;
        answers.addSince(handedOverNanos);
        orders = frame;
        unacknowledged = List.of();
        for (Order order : frame.records()) {
            if (order instanceof Order.Halt(String reason)) {
                haltReason = reason;
                finish(List.of());
            }
        }
        notifyAll();
        while (outbox.isEmpty() && !closed) {
            wait();
        }
        if (closed) {
            throw new InterruptedException("the core is gone");
        }
        answered++;
        return new Frame<>(epoch, answered, taken, outbox.remove(), PackedPoses.NONE);
    }

    synchronized Optional<Frame<Order>> collectOrders() {
        Optional<Frame<Order>> collected = Optional.ofNullable(orders);
        orders = null;
        return collected;
    }

    /** Whether the core waits in {@link #exchange}, and its orders have been collected. */
    synchronized boolean wantsEvents() {
        return isLive() && isWaiting() && orders == null;
    }

    synchronized void handOver(List<Event> events) {
        unacknowledged = events;
        handedOverNanos = System.nanoTime();
        outbox.add(events);
        notifyAll();
    }

    /** Leaves the last events, which the core gets at once if it waits, and otherwise when it next calls. */
    synchronized void finish(List<Event> events) {
        if (!finished) {
            finished = true;
            List<Event> last = new ArrayList<>(events);
            last.add(new Event.Stopping());
            handOver(last);
        }
    }

    /** Asks the supervisor for a new core, because this one is too far behind. */
    synchronized void abandon() {
        abandoned = true;
        notifyAll();
    }

    /** Only once the process is dead: a core that found its link closed would save what was never acknowledged. */
    synchronized void close() {
        closed = true;
        notifyAll();
    }

    /** The number of the orders frame that the core is working on; empty while it waits for the server. */
    synchronized OptionalInt frameOwed() {
        return taken == answered ? OptionalInt.of(taken + 1) : OptionalInt.empty();
    }

    synchronized List<Event> unacknowledged() {
        return unacknowledged;
    }

    synchronized Optional<String> haltReason() {
        return Optional.ofNullable(haltReason);
    }

    synchronized boolean isCaughtUp() {
        return taken == 0 || isWaiting() || !isLive();
    }

    synchronized boolean catchesUpWithin(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (!isCaughtUp() && System.nanoTime() < deadline) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return isCaughtUp();
    }

    synchronized boolean isLive() {
        return !finished && !abandoned && !closed;
    }

    synchronized boolean isAbandoned() {
        return abandoned;
    }

    synchronized boolean isClosed() {
        return closed;
    }

    synchronized boolean isWaiting() {
        return taken > answered && outbox.isEmpty();
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalStateException(otherwise);
        }
    }
}
