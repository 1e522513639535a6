package vehicleframework.bridge;

import java.util.Arrays;

/** The newest few durations of something that happens on every tick. */
public final class Timings {
    private static final int KEPT = 200;

    private final long[] nanos = new long[KEPT];
    private long count;

    public synchronized void addSince(long startNanos) {
        nanos[(int) (count++ % KEPT)] = System.nanoTime() - startNanos;
    }

    /** The milliseconds that this share of them took at most; 0 while there are none. */
    public synchronized double ms(double share) {
        long[] sorted = Arrays.stream(nanos).limit(count).sorted().toArray();
        return count == 0 ? 0 : sorted[(int) (share * (sorted.length - 1))] / 1e6;
    }
}
