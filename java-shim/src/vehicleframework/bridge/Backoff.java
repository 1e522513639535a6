package vehicleframework.bridge;

import java.time.Duration;

/** Pauses that double, up to a limit. */
final class Backoff {
    private final Duration shortest;
    private final Duration longest;
    private Duration next;

    Backoff(Duration shortest, Duration longest) {
        this.shortest = shortest;
        this.longest = longest;
        next = shortest;
    }

    Duration next() {
        Duration pause = next;
        next = Duration.ofMillis(Math.min(2 * pause.toMillis(), longest.toMillis()));
        return pause;
    }

    void reset() {
        next = shortest;
    }
}
