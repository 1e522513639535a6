package vehicleframework.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WatchdogTest {
    private final Watchdog watchdog = new Watchdog(Duration.ofSeconds(10));

    @Test
    void eachFrameHasTheWholeLimit() {
        assertFalse(barksWithin(9, OptionalInt.of(2)));
        assertFalse(barksWithin(9, OptionalInt.of(3)));
        assertTrue(barksWithin(2, OptionalInt.of(3)));
    }

    @Test
    void startingUpMayTakeMuchLonger() {
        assertFalse(barksWithin(120, OptionalInt.of(1)));
        assertTrue(barksWithin(120, OptionalInt.of(1)));
    }

    @Test
    void aPausedServerDoesNotCountAgainstTheCore() {
        assertFalse(barksWithin(3_600, OptionalInt.empty()));
        assertFalse(barksWithin(9, OptionalInt.of(2)));
    }

    @Test
    void pausesBetweenRestartsDoubleUpToALimitUntilReset() {
        Backoff backoff = new Backoff(Duration.ofSeconds(1), Duration.ofSeconds(5));
        assertEquals(List.of(1L, 2L, 4L, 5L),
                Stream.generate(backoff::next).limit(4).map(Duration::toSeconds).toList());
        backoff.reset();
        assertEquals(Duration.ofSeconds(1), backoff.next());
    }

    private boolean barksWithin(int seconds, OptionalInt owed) {
        return LongStream.range(0, Duration.ofSeconds(seconds).dividedBy(Watchdog.INTERVAL))
                .anyMatch(look -> watchdog.isOverdue(owed));
    }
}
