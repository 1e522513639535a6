package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestEntity;

class FirstRideTest extends Story {
    private static final List<String> CLEAN_RELOAD = List.of("Reloaded. Vehicle types: \\d+; warnings: 0.");

    @BeforeEach
    void startTheServer() {
        start();
    }

    @Test
    void aJeepIsDrivenChangedUnderItsDriverAndFoundAgainAfterARestart() throws IOException {
        Car jeep = steveInAJeep();
        assertEquals("0 km/h | Engine off | Fuel 100%", actionBar(steve));

        steve.hold(Key.W);
        server.tick(60 * SECOND);
        assertEquals(105, speedKmh(jeep), 1.05);
        assertEquals("105 km/h | Throttle 100% | Fuel 95%", actionBar(steve)); // 61 of 1,200 units are burnt.

        TestEntity seat = steve.seat().orElseThrow();
        files.edit(PluginFolder.JEEP, "RealMaxSpeedKmh: 105", "RealMaxSpeedKmh: 40");
        files.edit("models/jeep.yml", "green_terracotta", "red_concrete");
        assertLinesMatch(CLEAN_RELOAD, type(steve, "/vf reload"));
        server.tick(10 * SECOND);
        assertEquals(40, speedKmh(jeep), 0.4);
        assertEquals(List.of(), jeep.blocksOf("green_terracotta"));
        assertNotEquals(List.of(), jeep.blocksOf("red_concrete"));
        assertSame(seat, steve.seat().orElseThrow());

        Point left = jeep.position();
        server.stop();
        assertFalse(steve.wasSavedInSeat());
        PluginFolder.Row row = files.onlyRow();
        assertEquals(List.of(jeep.id(), "jeep", "Steve"), List.of(row.uuid(), row.type(), row.owner()));
        assertAt(left, row.position(), 1); // The core is one tick ahead of the entities.

        server.enablePlugin().awaitCore().join("Steve");
        awaitDrawn(jeep);
        assertAt(row.position(), jeep.position(), 2);
        server.await(() -> steve.seat().isPresent() && distanceIn(1, jeep) > 0);
        assertEquals(40, distanceIn(1, jeep) * KMH_PER_BLOCK_A_TICK, 0.4); // It rolls on as it was left.
        assertEquals(List.of(jeep), Car.allIn(world));
        assertEquals(List.of(), server.log().warnings());
    }

    @Test
    void eachKeyMovesTheJeepItsOwnWay() {
        Car jeep = steveInAJeep();
        Point start = jeep.position();

        steve.hold(Key.S);
        server.tick(5 * SECOND);
        assertEquals(12, speedKmh(jeep), 0.12);
        assertTrue(jeep.position().z() < start.z());
        brakeToAStop(steve, jeep);

        steve.hold(Key.W, Key.A);
        server.tick(SECOND);
        assertTrue(jeep.position().x() > start.x() + 0.2, "Facing +Z, left is +X");

        steve.hold(Key.W, Key.D);
        server.await(() -> jeep.position().x() < start.x() - 0.2);
    }

    @Test
    void mistakesAppearInChatAndTheLastGoodJeepDrivesOn() throws IOException {
        record Mistake(String right, String wrong, int linesDown, String named) { }

        Car jeep = steveInAJeep();
        steve.hold(Key.W);
        for (String speed : List.of("10", "10.0")) {
            files.write(PluginFolder.JEEP,
                    files.read(PluginFolder.JEEP).replaceFirst("RealMaxSpeedKmh: .*", "RealMaxSpeedKmh: " + speed));
            assertLinesMatch(CLEAN_RELOAD, type(steve, "/vf reload"));
            server.tick(5 * SECOND);
            assertEquals(10, speedKmh(jeep), 0.1);
        }

        server.log().expectSevere(PluginFolder.JEEP);
        String faster = files.read(PluginFolder.JEEP).replace("RealMaxSpeedKmh: 10.0", "RealMaxSpeedKmh: 80");
        for (Mistake mistake : List.of(
                new Mistake("    RealMassKg", "\tRealMassKg", 0, "RealMassKg"),
                new Mistake("step-height", "step-hieght", 0, "step-hieght"),
                new Mistake("DriveType: AWD", "DriveType: AWD\n    DriveType: RWD", 1, "DriveType"),
                new Mistake("RealMassKg: 1113", "RealMassKg: -1113", 0, "RealMassKg"),
                new Mistake("fuel-capacity: 1200", "fuel-capacity: .nan", 0, "fuel-capacity"))) {
            files.write(PluginFolder.JEEP, faster);
            int line = files.edit(PluginFolder.JEEP, mistake.right(), mistake.wrong()) + mistake.linesDown();

            String report = type(steve, "/vf reload").getFirst();
            assertTrue(report.startsWith(PluginFolder.JEEP + ":" + line + ": "), report);
            assertTrue(report.contains(mistake.named()), report);
            assertEquals(10, speedKmh(jeep), 0.1, report);
            assertTrue(steve.seat().isPresent(), report);
        }
    }
}
