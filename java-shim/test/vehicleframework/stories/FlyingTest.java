package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestPlayer;

class FlyingTest extends Flight {
    @Test
    void aFighterTakesOffFollowsTheViewAndObeysTheHotbar() {
        assertTrue(steve.screen().chatContains("It flies where you look."));
        climbTo(CRUISING_HEIGHT);
        assertEquals(0, nextSecond().y(), 2);

        steve.look(90, 0);
        server.tick(12 * SECOND);
        Point westward = nextSecond();
        assertTrue(westward.x() < -40 && Math.abs(westward.z()) < 10, westward::toString);

        assertEquals(List.of("Flying by keys alone."), answerTo(steve, () -> steve.selectSlot(4)));
        steve.look(-90, 0);
        server.tick(3 * SECOND);
        assertTrue(actionBar(steve).contains("Keys"), actionBar(steve));
        assertTrue(nextSecond().x() < -40, "It no longer follows the view");
        assertEquals(0, steve.inventory().getHeldItemSlot());
    }

    @Test
    void sneakingInTheAirKeepsTheSeatButATeleportOrTheMenuDoesNot() {
        TestPlayer alex = server.join("Alex");
        board(alex, fighter, "nose");
        climbTo(CRUISING_HEIGHT);
        steve.hold(Key.W, Key.SHIFT);
        alex.hold(Key.SHIFT);
        server.tick(5);
        steve.hold(Key.W);
        server.tick(SECOND);
        assertTrue(steve.seat().isPresent() && alex.seat().isPresent());
        assertEquals(Optional.empty(), steve.screen().menu());

        alex.teleport(world, 0.5, 64, 0.5);
        server.tick(SECOND);
        assertEquals(Optional.empty(), alex.seat());
        assertEquals(new Point(0.5, 64, 0.5), alex.position());

        menuAfter(steve, steve::swapHands);
        choose(steve, "Get out");
        within(1, () -> steve.seat().isEmpty());
        assertTrue(steve.land(), "He jumped, so the fall is his own");
    }

    /** The test server fails any test in which the plugin waits for a chunk. */
    @Test
    @Tag("long")
    void lateChunksSlowAFighterAtFullSpeedAndAThinWallStopsIt() {
        TestPlayer alex = server.join("Alex");
        board(alex, fighter, "nose");
        climbTo(CRUISING_HEIGHT);
        within(150, () -> distanceIn(1, fighter) * KMH_PER_BLOCK_A_TICK > 610);

        world.chunks().setLoadDelay(40);
        double height = fighter.position().y();
        int wall = (int) fighter.position().z() + 1_200;
        world.fill(-20, (int) height - 20, wall, 20, (int) height + 20, wall, "stone");
        double step = distanceIn(1, fighter);
        double slowest = step;
        while (fighter.position().z() < wall - 30) {
            double last = step;
            step = distanceIn(1, fighter);
            slowest = Math.min(slowest, step);
            assertTrue(step > 1, () -> "It stalled at " + fighter.position());
            assertEquals(last, step, 0.6, "The change of speed in one tick");
            assertAt(fighter.position(), steve.position(), 4);
            assertAt(fighter.position(), alex.position(), 4);
        }
        assertTrue(slowest * KMH_PER_BLOCK_A_TICK < 550, "It never slowed");
        assertEquals(height, fighter.position().y(), 10);

        within(1, () -> steve.seat().isEmpty()); // The wall wrecks it.
        assertEquals(wall - 4, fighter.position().z(), 3);
    }

    @Test
    @Tag("long")
    void aboveTheWorldLateChunksDoNotPartThePilotFromTheFighter() {
        climbTo(world.getMaxHeight() + 40);
        world.chunks().setLoadDelay(40);
        double from = fighter.position().z();
        for (int tick = 0; tick < 10 * SECOND; tick++) {
            server.tick();
            assertAt(fighter.position(), steve.position(), 4);
        }
        assertTrue(fighter.position().z() - from > 250, "it keeps up 90 km/h at the least");
        assertTrue(steve.seat().isPresent());
    }
}
