package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestDisplay;
import vehicleframework.testserver.Version;

class SeatMotionTest extends Story {
    private static final double HIP_HEIGHT = 0.6;
    /** Blocks may lag by 1/32 of a block at the jeep's corners, and the seat is less than a third as far out. */
    private static final double UNDRAWN_TURN = 1 / 96.0;

    @Test
    void aRiderStaysOnTheCushionAndIsNeverTeleported() {
        prepare(Version.PAPER_1_21_11); // The version on which teleports would make him drift.
        server.start().awaitCore();
        slalom(steveInAJeep(), 30 * SECOND);

        assertEquals(0, server.timesRaised(PlayerTeleportEvent.class));
        assertEquals(0, server.timesRaised(EntityTeleportEvent.class));
        assertFalse(steve.screen().hasDrifted());
    }

    @Test
    void withoutSetPosTeleportsCarryTheRider() {
        rideWithoutSetPos(Version.PAPER_26_3);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PAPER_26_3")
    @Tag("long")
    void withoutSetPosTeleportsCarryTheRiderOnOlderServers(Version version) {
        rideWithoutSetPos(version);
    }

    private void rideWithoutSetPos(Version version) {
        prepare(version);
        server.withoutSetPos().start().awaitCore();
        Car jeep = steveInAJeep();
        Map<String, Integer> calls = server.calls().during(() -> slalom(jeep, 6 * SECOND));
        assertTrue(calls.containsKey("teleport") && !calls.containsKey("setPos"), calls::toString);

        brakeToAStop(steve, jeep);
        getOut(steve);
        assertEquals(64, steve.position().y());
    }

    private void slalom(Car jeep, int ticks) {
        TestDisplay cushion = jeep.blocksOf("brown_wool").getFirst();
        Glide turning = new Glide(cushion.turnSmoothing());
        Glide driving = new Glide(cushion.moveSmoothing());
        Glide riding = new Glide(((TestDisplay) steve.seat().orElseThrow()).moveSmoothing());
        double driven = 0;
        for (int tick = 0; tick < ticks; tick++) {
            steve.hold(Key.W, tick / (3 * SECOND) % 2 == 0 ? Key.A : Key.D);
            driven += distanceIn(1, jeep);
            // In the model, the cushion spans x = -0.7 to 0.7 and z = -1.38 to 0, and the driver is at 0.42, -0.3.
            Point spot = cushion.drawnAt(1.12f / 1.4f, 1, 1.08f / 1.38f);
            Point root = cushion.position();
            Point seenSpot = turning.towards(spot.plus(-root.x(), -root.y(), -root.z()));
            Point seenRoot = driving.towards(root);
            assertAt(seenRoot.plus(seenSpot.x(), seenSpot.y(), seenSpot.z()),
                    riding.towards(steve.position().plus(0, HIP_HEIGHT, 0)), UNDRAWN_TURN);
        }
        assertTrue(driven > ticks / 4.0, "It drove only " + driven + " blocks");
    }
}
