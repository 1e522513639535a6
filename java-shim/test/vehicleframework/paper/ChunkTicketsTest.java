package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Column;
import vehicleframework.paper.terrain.ChunkTickets;
import vehicleframework.testserver.Version;

class ChunkTicketsTest extends ShimFixture {
    private static final Order HOLD = new Order.HoldChunks("world", List.of(new Column(50, 0)));
    private static final Order RELEASE = new Order.ReleaseChunks("world", List.of(new Column(50, 0)));

    @Test
    void aChunkIsHeldOnceItArrivesAndUntilItIsReleased() {
        world.chunks().setLoadDelay(40);
        order(HOLD, HOLD);
        server.tick(30);
        assertEquals(0, world.chunks().ticketCount());

        server.tick(30);
        assertTrue(world.chunks().isLoaded(50, 0));

        order(RELEASE);
        assertFalse(world.chunks().isLoaded(50, 0));
    }

    @Test
    void aChunkThatIsReleasedOnItsWayGetsNoTicket() {
        world.chunks().setLoadDelay(5);
        order(HOLD);
        order(RELEASE);
        server.tick(10);

        assertEquals(0, world.chunks().ticketCount());
    }

    @Test
    void aLongCorridorIsAskedForNearestFirstAndWithinBounds() {
        world.chunks().setLoadDelay(40);
        Order corridor = new Order.HoldChunks(
                "world", IntStream.range(-310, -10).mapToObj(z -> new Column(0, z)).toList());

        int first = server.calls().during(() -> order(corridor)).get("getChunkAtAsync");
        assertEquals(ChunkTickets.LOADS_PER_TICK, first);
        int later = server.calls().during(() -> server.tick(39)).get("getChunkAtAsync");
        assertEquals(ChunkTickets.MOST_LOADING, first + later);

        server.tick();
        assertTrue(world.chunks().isLoaded(0, -11));
        assertEquals(ChunkTickets.LOADS_PER_TICK, world.chunks().ticketCount());
        server.tick(50);
        assertEquals(300, world.chunks().ticketCount());
    }

    @Test
    void aNewEpochReleasesEveryTicket() {
        order(HOLD);
        assertEquals(1, world.chunks().ticketCount());

        core.beginEpoch();
        server.tick();
        assertEquals(0, world.chunks().ticketCount());
    }

    @Test
    void onSpigotAChunkIsHeldOnceAPlayerHasLoadedIt() {
        startOn(Version.SPIGOT_1_21_4);
        order(HOLD);
        assertFalse(world.chunks().isLoaded(50, 0));

        steve.walkTo(800, 64, 0);
        server.tick();
        assertEquals(1, world.chunks().ticketCount());
    }
}
