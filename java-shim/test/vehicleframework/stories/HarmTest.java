package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestInteraction;
import vehicleframework.testserver.TestMob;
import vehicleframework.testserver.TestPlayer;

class HarmTest extends Story {
    private TestPlayer alex;

    @BeforeEach
    void startTheServer() {
        start();
        alex = server.join("Alex");
    }

    @Test
    void blowsArrowsAndTntHurtAVehicleUnlessItsPlaceIsGuarded() {
        Car jeep = spawn(steve, "jeep");
        server.tick(5);
        alex.walkTo(6, 64, jeep.position().z());
        alex.look(90, 0);
        List<Runnable> attacks = List.of(
                () -> world.blasts().tnt(jeep.position().plus(6, 0.1, 0), alex),
                () -> world.blasts().byAnotherPlugin(jeep.position().plus(5, 0.1, 0), null,
                        List.of(world.getBlockAt(10, 63, (int) jeep.position().z()))),
                () -> world.shoot(alex, "arrow", new Point(-3, -0.5, 0)),
                () -> List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
                        .forEach(blow -> jeep.parts(TestInteraction.class).getFirst().struckBy(alex)));

        server.otherPlugin().guard(new Point(-3, 0, -3), new Point(3, 100, 10), steve);
        String whole = hullOf(jeep);
        attacks.forEach(Runnable::run);
        assertEquals(whole, hullOf(jeep));

        server.otherPlugin().stopCancelling();
        for (Runnable attack : attacks) {
            String before = hullOf(jeep);
            attack.run();
            assertNotEquals(before, hullOf(jeep));
        }
    }

    /** Field case C1, and D1 for reloading. */
    @Test
    void aShellBesideAGuardedAreaHarmsNothingInItEvenWithItsShooterOffline() throws IOException {
        files.edit("config.yml", "despawn-distance:", "block-damage: true\ndespawn-distance:");
        files.edit("ammunition/cannonball.yml", "  yield: 2", "  fire: true\n  yield: 3");
        type(steve, "/vf reload");
        world.fill(-6, 64, 40, 6, 70, 40, "dirt");
        world.fill(-6, 60, 34, 6, 63, 46, "dirt");
        server.otherPlugin().guard(new Point(2, 0, 30), new Point(12, 100, 50), alex);
        alex.walkTo(3.5, 64, 38.5);
        TestMob cow = world.spawnMob("cow", new Point(-2, 64, 38.5));
        Car gun = spawn(steve, "field_gun");
        board(steve, gun, "layer");
        steve.wield("iron_ingot", 4);

        ProcessHandle core = server.coreProcess().orElseThrow();
        Programs.signal(core, "STOP");
        server.paced(true).tick(2);
        for (int click = 0; click < 4; click++) {
            gun.clickedBy(steve);
            server.tick(2);
        }
        Programs.signal(core, "CONT");
        server.paced(false).tick(5 * SECOND);
        assertEquals(3, steve.inventory().count("iron_ingot"));

        steve.leftClick();
        server.tick(3);
        steve.quit();
        within(3, () -> cow.lastAttacker().isPresent());
        server.tick(SECOND);
        assertEquals(Optional.of(steve.id()), cow.lastAttacker());
        assertEquals(Optional.empty(), world.bodyOf(alex).lastAttacker());
        assertTrue(changedBetween(-6, 1) > 0);
        assertEquals(0, changedBetween(2, 6));
    }

    /** The blocks of the wall and of the ground before it that are no longer as they were built. */
    private int changedBetween(int west, int east) {
        int changed = 0;
        for (int x = west; x <= east; x++) {
            for (int y = 60; y <= 70; y++) {
                for (int z = 34; z <= 46; z++) {
                    String built = y < 64 || z == 40 ? "dirt" : "air";
                    changed += world.getBlockAt(x, y, z).getType().getKey().getKey().equals(built) ? 0 : 1;
                }
            }
        }
        return changed;
    }

    private String hullOf(Car jeep) {
        server.tick(8);
        return openMenu(steve, jeep).items().values().stream().filter(item -> item.material().equals("book"))
                .findAny().orElseThrow().lore().get(1);
    }
}
