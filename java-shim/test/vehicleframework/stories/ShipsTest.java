package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.TestPlayer;

class ShipsTest extends Story {
    private static final Pattern FLOODING = Pattern.compile("Flooding (\\d+)%");

    @BeforeEach
    void digASea() throws IOException {
        start();
        world.fill(-12, 54, 1, 12, 63, 60, "water");
        files.edit("config.yml", "allow-whitelist: false", "allow-whitelist: true");
        files.edit("config.yml", "whitelisted-by-default: false", "whitelisted-by-default: true");
        type(steve, "/vf reload");
    }

    @Test
    void aHoledShipFloodsIsHeldByItsPumpAndSinksWhenThePumpFails() {
        Car ship = spawn(steve, "steam_ship");
        awaitRest(ship);
        double afloat = ship.position().y();
        board(steve, ship, "helm");

        type(steve, "/vf health pump 40");
        type(steve, "/vf health hull 55");
        within(6, () -> flooding() >= 20);
        type(steve, "/vf health pump 100");
        within(7, () -> flooding() == 0);
        server.tick(3 * SECOND);
        assertEquals(0, flooding());

        type(steve, "/vf health pump 0");
        within(22, () -> steve.screen().chatContains("has sunk"));
        server.tick(3 * SECOND);
        assertTrue(ship.position().y() < afloat - 2, ship.position()::toString);
        assertTrue(steve.seat().isEmpty() && steve.screen().sidebar().isEmpty());
        assertEquals(List.of("No vehicles."), type(steve, "/vf list"));

        // As the death template "ship" says, for 320 ticks.
        assertSays("block.bell.use", steve.screen().sounds());
        assertEquals(0.03 * SECOND, distanceIn(SECOND, ship), 0.001);
        server.tick(11 * SECOND);
        assertTrue(ship.isDrawn());
        within(2, () -> !ship.isDrawn());
    }

    @Test
    void oneLockedShipSinksAnotherWithAGunnerWhoReloadsFromTheirInventory() throws IOException {
        files.edit("vehicles/steam_ship.yml", "template: naval_cannon", "template: naval_cannon\n      reload-time: 1");
        type(steve, "/vf reload");
        TestPlayer alex = server.join("Alex").grant("vehicleframework.spawn");
        alex.walkTo(0.5, 64, 24.5);
        Car ship = spawn(steve, "steam_ship");
        Car target = spawn(alex, "steam_ship");
        board(alex, target, "helm");
        board(steve, ship, "gunner");
        type(steve, "/vf ammo cannonball");
        steve.selectSlot(5);

        int shots = 0;
        while (!alex.screen().chatContains("taking on water")) {
            assertTrue(++shots < 8, () -> alex.screen().sidebar().toString());
            ship.clickedBy(steve);
            server.tick(SECOND + 5);
            steve.leftClick();
            server.tick(SECOND);
        }
        assertEquals(64 - shots, steve.inventory().count("iron_ingot"));
        within(60, () -> alex.seat().isEmpty());
        assertSays("of Steve", type(steve, "/vf list"));
        assertEquals(List.of("No vehicles."), type(alex, "/vf findvehicles"));
    }

    private int flooding() {
        Matcher found = FLOODING.matcher(Screen.plain(steve.screen().sidebar().orElseThrow().lines().toString()));
        return found.find() ? Integer.parseInt(found.group(1)) : 0;
    }
}
