package vehicleframework.bridge;

import java.time.Duration;
import java.util.OptionalInt;

/**
 * Tells when a core has been too long over one frame. It counts its own looks and never reads the clock, so the time
 * for which the JVM or the whole machine stood still does not count against the core.
 */
final class Watchdog {
    static final Duration INTERVAL = Duration.ofMillis(50);
    static final Duration START_UP_LIMIT = Duration.ofMinutes(3);

    private final Duration hangLimit;
    private OptionalInt frame = OptionalInt.empty();
    private Duration waited = Duration.ZERO;

    Watchdog(Duration hangLimit) {
        this.hangLimit = hangLimit;
    }

    /** To be called once in each {@link #INTERVAL}, with {@link Link#frameOwed}. */
    boolean isOverdue(OptionalInt owed) {
        waited = owed.isPresent() && owed.equals(frame) ? waited.plus(INTERVAL) : Duration.ZERO;
        frame = owed;
        return waited.compareTo(owed.equals(OptionalInt.of(1)) ? START_UP_LIMIT : hangLimit) > 0;
    }

    Duration waited() {
        return waited;
    }
}
