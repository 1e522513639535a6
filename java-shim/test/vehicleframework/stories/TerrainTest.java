package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.DoubleSummaryStatistics;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestDisplay;

class TerrainTest extends Story {
    @BeforeEach
    void startTheServer() {
        start();
    }

    @Test
    void aJeepRestsOnEachKindOfSlab() {
        world.fill(-4, 64, 10, 4, 64, 39, "stone_slab[type=bottom]");
        world.fill(-4, 64, 40, 4, 64, 69, "stone_slab[type=top]");
        world.fill(-4, 64, 70, 4, 64, 99, "stone_slab[type=double]");
        Car jeep = steveInAJeep();

        assertRestsAt(64.5, jeep, 15);
        assertRestsAt(65, jeep, 45);
        assertRestsAt(65, jeep, 75);
    }

    @Test
    void aJeepThatIsLeftOnARampOrOnTheFlatStaysThere() {
        for (int step = 0; step < 10; step++) {
            world.fill(-4, 64, 10 + 4 * step, 4, 64 + step, 120, "stone");
        }
        Car jeep = steveInAJeep();

        for (int z : new int[] {20, 60}) {
            stopBeyond(z, jeep);
            assertEquals(z == 20, jeep.position().y() < 73, "It stops on the ramp, and then on the flat above it");
            assertTrue(actionBar(steve).startsWith("0 km/h"), actionBar(steve));
            Point stopped = jeep.position();
            getOut(steve);
            server.tick(10 * SECOND);
            assertEquals(stopped, jeep.position());
            board(steve, jeep, "driver");
        }
    }

    @Test
    @Tag("long")
    void aJeepTiltsBy25DegreesOnAHillOf45() {
        for (int step = 0; step < 12; step++) {
            world.fill(-4, 64, 10 + step, 4, 64 + step, 60 - step, "stone");
        }
        Car jeep = steveInAJeep();
        TestDisplay panel = jeep.parts(TestDisplay.class).stream()
                .filter(part -> part.isVisible() && Math.abs(pitchOf(part)) < 0.01).findFirst().orElseThrow();

        DoubleSummaryStatistics pitches = new DoubleSummaryStatistics();
        steve.hold(Key.W);
        within(40, () -> {
            pitches.accept(pitchOf(panel));
            return jeep.position().z() > 70;
        });
        assertEquals(24.9, pitches.getMax(), 0.1);
        assertEquals(-24.9, pitches.getMin(), 0.1);
    }

    @Test
    void aWallThatComesAndGoesWithoutAnEventIsNoticed() {
        Car jeep = steveInAJeep();
        awaitRest(jeep);

        world.fill(-4, 64, 12, 4, 67, 12, "stone");
        server.tick(3 * SECOND); // A ridden vehicle's terrain is read afresh every two.
        steve.hold(Key.W);
        server.tick(5 * SECOND);
        assertEquals(12 - Car.JEEP_NOSE, jeep.position().z(), 0.05);

        world.fill(-4, 64, 12, 4, 67, 12, "air");
        server.tick(5 * SECOND);
        assertTrue(jeep.position().z() > 15);
    }

    /** The test server fails any test in which the plugin waits for a chunk. */
    @Test
    void lateChunksSlowAJeepAndAreLetGoWhenItParks() {
        Car jeep = steveInAJeep();
        world.chunks().setViewDistance(1);
        world.chunks().setLoadDelay(2 * SECOND);
        world.fill(-4, 64, 400, 4, 67, 400, "stone");

        steve.hold(Key.W);
        server.tick(SECOND);
        while (jeep.position().z() < 350) {
            assertTrue(distanceIn(1, jeep) > 0, () -> "It stalled at " + jeep.position());
            assertTrue(world.chunks().isLoaded(0, (int) (jeep.position().z() + Car.JEEP_NOSE) / 16));
        }
        assertTrue(world.chunks().ticketCount() > 0);
        awaitRest(jeep);
        assertAt(new Point(0.5, 64, 400 - Car.JEEP_NOSE), jeep.position(), 0.05);

        getOut(steve);
        server.await(() -> world.chunks().ticketCount() == 0);
    }

    @Test
    void theBorderIsAWallWhereverItIsMoved() {
        Car jeep = steveInAJeep();
        steve.hold(Key.W);
        for (int edge : new int[] {30, 70}) {
            world.setBorder(0, 0, 2 * edge);
            server.tick(10 * SECOND);
            assertEquals(edge - Car.JEEP_NOSE, jeep.position().z(), 0.05);
        }
    }

    private static double pitchOf(TestDisplay part) {
        Point back = part.drawnAt(0, 0, 0);
        Point front = part.drawnAt(0, 0, 1);
        return Math.toDegrees(Math.atan2(front.y() - back.y(), front.z() - back.z()));
    }

    private void assertRestsAt(double height, Car jeep, int beyond) {
        stopBeyond(beyond, jeep);
        assertEquals(height, jeep.position().y(), 0.01);
        assertEquals(0, distanceIn(5 * SECOND, jeep));
    }

    private void stopBeyond(int z, Car jeep) {
        steve.hold(Key.W);
        server.await(() -> jeep.position().z() > z);
        brakeToAStop(steve, jeep);
    }
}
