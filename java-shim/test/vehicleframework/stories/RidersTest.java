package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bukkit.event.entity.EntityDamageEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.TestPlayer;

class RidersTest extends Story {
    @BeforeEach
    void startTheServer() {
        start();
    }

    @Test
    void aDriverWhoQuitsLetsGoOfThePedalAndIsPutBackInHisSeat() {
        Car jeep = steveInAJeep();
        TestPlayer alex = server.join("Alex");
        board(alex, jeep, "front passenger");
        steve.hold(Key.W);
        server.tick(3 * SECOND);

        steve.fall(30);
        steve.quit();
        awaitRest(jeep);
        assertFalse(steve.wasSavedInSeat());
        assertTrue(alex.seat().isPresent());

        server.join("Steve");
        assertEquals(64, steve.position().y(), 0.001);
        assertEquals(0, steve.fallDistance());
        server.await(() -> steve.seat().isPresent());
        double resumed = speedKmh(jeep);
        server.tick(3 * SECOND);
        assertTrue(resumed > 40 && speedKmh(jeep) < resumed);
        assertEquals(List.of(jeep), Car.allIn(world));
        assertEquals(jeep.id(), files.onlyRow().uuid());
    }

    @Test
    void theLastPlayerQuitsAtFullSpeedAndDrivesOnFromWhereHeLeft() {
        Car jeep = steveInAJeep();
        steve.hold(Key.W);
        server.tick(15 * SECOND);

        steve.quit();
        server.await(() -> world.chunks().ticketCount() == 0 && world.entities().isEmpty());
        server.tick(10 * SECOND);
        Point left = server.join("Steve").position();
        server.await(() -> steve.seat().isPresent());

        assertAt(left, jeep.position(), 5);
        assertTrue(speedKmh(jeep) > 60);
        assertEquals(List.of(jeep), Car.allIn(world));
    }

    @Test
    void besideAWallTheDriverGetsOutOnTheOtherSide() {
        world.fill(2, 64, -5, 2, 67, 15, "stone");
        Car jeep = steveInAJeep();
        assertFalse(steve.hurt(EntityDamageEvent.DamageCause.SUFFOCATION));
        getOut(steve);

        assertEquals(64, steve.position().y());
        assertTrue(steve.position().x() + 0.3 < jeep.position().x() - 0.9, "He is clear of the jeep's right side");
        assertAt(jeep.position(), steve.position(), 2);
    }

    @Test
    void aClickOrAHandSwapDoesWhatItIsBoundTo() throws IOException {
        steveInAJeep();
        String starter = files.read(PluginFolder.JEEP);
        Map<String, Runnable> buttons = Map.of("SWAP", steve::swapHands, "LEFT_CLICK", steve::leftClick,
                "RIGHT_CLICK", () -> steve.rightClickBlock(0, 63, 6));
        for (String button : buttons.keySet()) {
            files.write(PluginFolder.JEEP, starter.replace("SHIFT: SEAT_SELECTION", button + ": SEAT_SELECTION"));
            type(steve, "/vf reload");

            assertEquals("Jeep", Screen.plain(menuAfter(steve, buttons.get(button)).title()));
            steve.closeMenu();
        }
    }

    @Test
    void aLockKeepsAGuestOutEvenAfterARestart() throws IOException {
        files.edit("config.yml", "allow-whitelist: false", "allow-whitelist: true");
        type(steve, "/vf reload");
        Car jeep = spawn(steve, "jeep");
        openMenu(steve, jeep);
        menuAfter(steve, () -> choose(steve, "Settings"));
        menuAfter(steve, () -> choose(steve, "Open to all"));

        restart();
        TestPlayer guest = server.join("Guest");
        awaitDrawn(jeep);
        assertEquals(List.of("Jeep is locked. It belongs to Steve."), answerTo(guest, () -> jeep.clickedBy(guest)));

        openMenu(steve, jeep);
        menuAfter(steve, () -> choose(steve, "Settings"));
        menuAfter(steve, () -> choose(steve, "Locked"));
        board(guest, jeep, "driver");
        assertEquals(Optional.empty(), guest.screen().menu());
    }
}
