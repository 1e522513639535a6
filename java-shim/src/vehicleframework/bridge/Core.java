package vehicleframework.bridge;

import java.time.Duration;
import java.util.List;
import vehicleframework.bridge.Values.Pose;

/** The Python core, as the server's main thread sees it. Only the three steps of a shutdown ever wait. */
public interface Core {
    /** The server's side of one tick. The methods are called in this order, on the main thread. */
    interface Server {
        void carryOut(Order order);

        void move(int handle, Pose pose);

        /**
         * A new core has connected, and every order of the last one has been carried out. Forgets watches, held
         * chunks, handles and block state numbers, and returns the worlds, the players, a {@link Event.Resume} and
         * the riders' keys.
         */
        List<Event.State> beginEpoch();

        /** Reports what is found by looking rather than by listening. */
        void poll();
    }

    /** What the core is doing: a key in the {@code shim} section of the language file, and its {@code detail}. */
    record Status(String key, String detail) {
        public static final Status RUNNING = new Status("running", "");
    }

    Status status();

    /** Applies the finished orders, then hands over the events reported since the last frame. */
    void tick(Server server);

    /** Queues an event. False means that it is an {@link Event.Action} and has been refused. */
    boolean report(Event event);

    /** The median of its latest answers, from handing over a tick's events to having the orders. */
    default double answerMs() {
        return 0;
    }

    /** Whether the core has answered every frame that it was handed. */
    boolean isCaughtUp();

    /** A test server's lockstep: waits at most {@code patience} for {@link #isCaughtUp}. The plugin never calls it. */
    default boolean catchesUpWithin(Duration patience) throws InterruptedException {
        return isCaughtUp();
    }

    /** If the core is restarting, waits at most {@code patience} to brief the next, so that it can save. */
    void awaitRestart(Server server, Duration patience);

    /**
     * Waits at most {@code patience} for the core to answer all that has been done, and carries out what is
     * {@link Order.Owed}. A plugin that is being disabled hears no events, which most other orders need.
     */
    void settle(Server server, Duration patience);

    /** Hands over the last events but actions, and waits at most {@code patience} for the core to save and exit. */
    void stop(Duration patience);
}
