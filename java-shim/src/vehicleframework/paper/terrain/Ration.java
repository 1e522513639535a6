package vehicleframework.paper.terrain;

import java.time.Duration;
import java.util.function.LongSupplier;

/** How many chunks one tick may copy for reading. */
public final class Ration {
    /** At 15 blocks a tick, a corridor gains up to 4 chunks a tick, and has as many to refresh. */
    public static final int LEAST_NEW = 16;
    /** Bounds the work of the thread that reads the copies, and the frame that follows. */
    public static final int MOST_NEW = 128;
    static final int REFRESHES = 16;
    /** For the new ones beyond the least. */
    static final Duration TIME = Duration.ofMillis(1);

    private final LongSupplier nanos;
    private final long began;
    private int taken;
    private int refreshed;

    public Ration(LongSupplier nanos) {
        this.nanos = nanos;
        began = nanos.getAsLong();
    }

    public boolean takeNew() {
        return ++taken <= LEAST_NEW || taken <= MOST_NEW && nanos.getAsLong() - began < TIME.toNanos();
    }

    public boolean takeRefresh() {
        return ++refreshed <= REFRESHES;
    }
}
