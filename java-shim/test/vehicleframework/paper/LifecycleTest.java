package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.Worlds;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestWorld;

class LifecycleTest extends ShimFixture {
    private static final List<Double> WHOLE_WORLD = List.of(-29_999_984.0, -29_999_984.0, 29_999_984.0, 29_999_984.0);

    @Test
    void aNewCoreIsToldHowThingsStand() {
        seatSteve();
        Pose latest = pose(3, 64, 8, UPRIGHT);
        order(new Order.Keep("jeep", "old"), new Order.Keep("jeep", "new"));
        order(new Order.Keep("gone", "soon"), new Order.Keep("gone", null));
        moveJeep(latest);
        steve.hold(Key.W);
        core.heard();
        core.beginEpoch();
        moveJeep(pose(9, 64, 9, UPRIGHT));

        assertHeard(new Event.WorldLoaded("world", -64, 320, WHOLE_WORLD),
                new Event.PlayerSeen(steve.id(), "Steve", new Place("world", new Vec(3.5, 64.4, 8.25), 0), "en_us"),
                new Event.Resume(Map.of("jeep", "new"), Map.of(JEEP, latest),
                        List.of(new Event.Rider(steve.id(), JEEP, "driver"))),
                new Event.KeysChanged(steve.id(), 1, 0));
        assertAt(3, 64, 9, hitbox().position()); // The last core's handle moved nothing.
    }

    @Test
    void aPlayerIsSeenOnJoiningAndInEachNewChunkOrWorld() {
        TestPlayer alex = server.join("Alex");
        alex.walkTo(15.99, 64, 0);
        server.tick();
        alex.walkTo(-0.01, 64, 0);
        server.tick();
        alex.teleport(server.loadWorld("nether"), -0.01, 64, 0);
        server.tick();

        assertEquals(
                List.of(new Place("world", new Vec(0.5, 64, 0.5), 0), new Place("world", new Vec(-0.01, 64, 0), 0),
                        new Place("nether", new Vec(-0.01, 64, 0), 0)),
                core.heard(Event.PlayerSeen.class).stream().map(Event.PlayerSeen::place).toList());
    }

    @Test
    void aNewLanguageIsReportedOnce() {
        steve.speak("de_at");
        server.tick();
        server.tick();

        assertEquals(List.of("de_at"),
                core.heard(Event.PlayerSeen.class).stream().map(Event.PlayerSeen::locale).toList());
    }

    @Test
    void aRiderIsSeenInTheChunkThatHeIsDrivenTo() {
        seatSteve();
        moveJeep(pose(3, 64, 20, UPRIGHT));
        server.tick();

        assertEquals(20.25, core.heard(Event.PlayerSeen.class).getFirst().place().position().z());
    }

    @Test
    void aMovedBorderIsReportedOnce() {
        world.setBorder(100, -50, 200);
        server.tick(3 * Worlds.TICKS_BETWEEN_LOOKS);

        assertHeard(new Event.WorldLoaded("world", -64, 320, List.of(0.0, -150.0, 200.0, 50.0)));
    }

    @Test
    void anUnloadedWorldIsForgottenWithAllThatWasInIt() {
        TestWorld nether = server.loadWorld("nether");
        order(new Order.HoldChunks("nether", List.of(new Column(0, 0))));
        order(new Order.Show(JEEP, HANDLE, "nether", PARKED, List.of(HULL), List.of(), List.of()),
                new Order.Watch("nether", List.of(new Cell(0, 4, 0))));
        assertHeard(new Event.WorldLoaded("nether", -64, 320, WHOLE_WORLD), new Event.Shown(JEEP));

        nether.unload();
        server.tick(3);
        assertHeard(new Event.WorldUnloaded("nether"));
    }

    @Test
    void disablingSecuresRidersAndLeavesNothingBeforeTheCoreStops() {
        seatSteve();
        order(new Order.HoldChunks("world", List.of(new Column(0, 0))));
        server.disablePlugin();

        assertHeard(); // So the core saves him as aboard.
        assertTrue(core.stopped);
        assertAt(3, 64, 3, steve.position());
        assertEquals(List.of(), world.entities());
        assertEquals(0, world.chunks().ticketCount());
    }
}
