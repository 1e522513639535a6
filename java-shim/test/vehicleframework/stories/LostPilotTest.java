package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestPlayer;

class LostPilotTest extends Flight {
    @Test
    void aPilotIsPutBackAtTheControlsAfterAQuitARestartAndANewCore() {
        climbTo(CRUISING_HEIGHT);

        steve.quit();
        server.tick(10 * SECOND);
        assertFalse(steve.wasSavedInSeat());
        Point left = steve.position();
        server.join("Steve").walkTo(left.x(), left.y() - 50, left.z()); // He falls while the world loads.
        assertFliesOnFrom(left);

        left = steve.position();
        restart();
        assertFliesOnFrom(left);

        server.coreProcess().orElseThrow().destroyForcibly();
        server.await(() -> !server.coreStatus().equals("running"));
        steve.hold(Key.SHIFT);
        server.tick(2);
        steve.releaseKeys();
        left = steve.position();
        server.awaitCore();
        assertFliesOnFrom(left);

        assertEquals(List.of("Flying by keys alone."), answerTo(steve, () -> steve.selectSlot(4)));
        assertEquals(fighter.id(), files.onlyRow().uuid());
    }

    @Test
    void aPilotWhoseFighterIsGoneFallsUnhurtOnce() {
        climbTo(CRUISING_HEIGHT);
        steve.quit();
        TestPlayer admin = server.join("Alex").op();
        admin.teleport(world, steve.position().x(), steve.position().y(), steve.position().z());
        server.tick(SECOND);
        assertEquals(List.of("Vehicles removed within 30 blocks: 1."), type(admin, "/vf kill 30"));

        restart();
        server.tick(2 * SECOND);
        assertEquals(Optional.empty(), steve.seat());
        assertTrue(steve.position().y() > CRUISING_HEIGHT - 10);
        assertFalse(steve.land());
        steve.fall(10);
        assertTrue(steve.land());
    }

    private void assertFliesOnFrom(Point left) {
        server.await(() -> steve.seat().isPresent());
        assertAt(left, steve.position(), 15);
        server.tick(3 * SECOND);
        assertEquals(List.of(fighter), Car.allIn(world));
        assertTrue(nextSecond().z() > 30);
        assertEquals(left.y(), steve.position().y(), 15);
    }
}
