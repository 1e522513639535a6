package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;

class CrashTest extends Story {
    /** Field case D3. The server last saved Steve where he set off. */
    @Test
    void aJeepIsThereWithItsDriverAndCargoAfterTheServerIsKilledAndAfterTheCoreIs() throws IOException {
        start();
        files.edit(PluginFolder.JEEP, "  towing:", "  containers: {boot: {name: B, size: 9, seat: driver}}\n  towing:");
        type(steve, "/vf reload");
        Car jeep = steveInAJeep();
        steve.wield("diamond", 64);
        menuAfter(steve, () -> jeep.clickedBy(steve));
        steve.window().putIn("diamond");
        steve.closeMenu();

        double stale = drive300Blocks(jeep);
        server.coreProcess().orElseThrow().destroyForcibly();
        server.crashAndRestart().awaitCore().join("Steve");
        server.await(() -> steve.seat().isPresent());
        assertTrue(jeep.position().z() >= stale);

        stale = drive300Blocks(jeep);
        server.coreProcess().orElseThrow().destroyForcibly();
        server.await(() -> !server.coreStatus().equals("running"));
        server.awaitCore().tick(2);
        assertTrue(jeep.position().z() >= stale);

        assertEquals(List.of(jeep), Car.allIn(world));
        assertEquals("Steve", files.onlyRow().owner());
        menuAfter(steve, () -> jeep.clickedBy(steve));
        assertEquals(64, steve.window().chest().count("diamond"));
        assertEquals(0, steve.inventory().count("diamond"));
    }

    @Test
    void aBiplaneFliesOnAfterARestart() {
        Car biplane = takeTheControls("biplane", "pilot");
        steve.hold(Key.W);
        server.tick(7 * SECOND);
        steve.hold(Key.SPACE);
        server.tick(8);
        steve.releaseKeys();
        assertARestartAloftHarmsNobody(biplane);
    }

    @Test
    @Tag("long")
    void anAirshipStaysUpThroughARestart() {
        Car airship = takeTheControls("airship", "helm");
        steve.hold(Key.SPACE);
        assertARestartAloftHarmsNobody(airship);
    }

    private Car takeTheControls(String id, String seat) {
        start();
        Car aircraft = spawn(steve, id);
        board(steve, aircraft, seat);
        return aircraft;
    }

    private void assertARestartAloftHarmsNobody(Car aircraft) {
        within(90, () -> steve.position().y() > 85);
        steve.releaseKeys();
        List<String> health = health();
        Point left = aircraft.position();
        restart();
        server.await(() -> steve.seat().isPresent());
        assertAt(left, aircraft.position(), 5);
        server.tick(5 * SECOND);

        assertTrue(aircraft.position().y() > left.y() - 5, () -> "It sank to " + aircraft.position());
        assertFalse(health.isEmpty());
        assertEquals(health, health());
        assertEquals(0, steve.fallDistance());
    }

    private List<String> health() {
        List<String> lines = menuAfter(steve, steve::swapHands).items().values().stream()
                .flatMap(button -> button.lore().stream())
                .filter(line -> line.contains(" / "))
                .toList();
        steve.closeMenu();
        return lines;
    }

    /** Returns how far it had come 5 s before the end. */
    private double drive300Blocks(Car jeep) {
        List<Double> trail = new ArrayList<>(List.of(jeep.position().z()));
        steve.hold(Key.W);
        server.await(() -> trail.add(jeep.position().z()) && trail.getLast() > trail.getFirst() + 300);
        type(steve, "/vf list"); // This server's seconds are too short for a disk.
        return trail.get(trail.size() - 5 * SECOND);
    }
}
