package vehicleframework.bridge;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for another thread or process. The deadline only keeps a broken build from hanging. */
public final class Await {
    private Await() {
    }

    public static void until(BooleanSupplier condition) {
        Instant deadline = Instant.now().plusSeconds(180);
        while (!condition.getAsBoolean()) {
            assertTrue(Instant.now().isBefore(deadline), "it never happened");
            LockSupport.parkNanos(2_000_000);
        }
    }
}
