package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.junit.jupiter.api.Test;

/** The other tests mean something only while the test server objects to what Paper objects to. */
class ServerStrictnessTest extends ShimFixture {
    @Test
    void aSynchronousChunkLoadFailsTheTestEvenIfItIsCaught() {
        assertThrows(IllegalStateException.class, () -> world.getChunkAt(50, 50));

        assertTrue(assertThrows(AssertionError.class, server::tick).getMessage().contains("chunk 50, 50"));
    }

    @Test
    void aCallOffTheMainThreadFailsTheTest() {
        CompletableFuture.runAsync(steve.entity()::getLocation).exceptionally(refused -> null).join();

        assertTrue(assertThrows(AssertionError.class, server::tick).getMessage().contains("off the main thread"));
    }

    @Test
    void onlyAnUnexpectedSevereLogEntryFailsTheTest() {
        server.log().expectSevere("foreseen");
        server.log().publish(new LogRecord(Level.SEVERE, "foreseen"));
        server.log().publish(new LogRecord(Level.SEVERE, "a surprise"));

        assertTrue(assertThrows(AssertionError.class, server::tick).getMessage().contains("a surprise"));
    }
}
