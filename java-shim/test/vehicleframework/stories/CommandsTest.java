package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.TestPlayer;

class CommandsTest extends Story {
    private TestPlayer guest;

    @BeforeEach
    void startWithAGuest() {
        start();
        guest = server.join("Guest");
    }

    @Test
    void permissionsDecideWhatIsOfferedAndWhatIsDone() {
        assertEquals(List.of("reload"), steve.pressTab("/vf rel"));
        assertEquals(List.of("findvehicles", "keybinds", "help"), guest.pressTab("/vf "));
        assertEquals(List.of(), guest.pressTab("/vf spawn "));
        assertEquals(List.of("You need the permission vehicleframework.spawn."), type(guest, "/vf spawn jeep"));

        guest.grant("vehicleframework.spawn");
        assertEquals(List.of("jeep", "jet"), guest.pressTab("/vf spawn J"));
        assertEquals(List.of("coal", "petrol"), guest.pressTab("/vf fuel "));
        assertEquals(List.of("You need the permission vf.admin."), type(guest, "/vf reload"));
        spawn(guest, "jeep");
        steve.walkTo(5.5, 64, 0.5);
        Car stevesJeep = spawn(steve, "jeep");

        guest.type("/vf kill 10");
        server.await(() -> guest.screen().chatContains("Vehicles removed within 10 blocks: 1."));
        assertEquals(List.of(stevesJeep), Car.allIn(world));
        assertEquals(stevesJeep.id(), files.onlyRow().uuid());
    }

    @Test
    void aReloadFromTheConsoleOffersANewVehicle() throws IOException {
        int starters = steve.pressTab("/vf spawn ").size();
        files.write("vehicles/buggy.yml", files.read(PluginFolder.JEEP).replace("\njeep:", "\nbuggy:"));
        server.console().type("vf reload");
        server.await(() -> !server.console().lines().isEmpty());

        assertEquals("Reloaded. Vehicle types: " + (starters + 1) + "; warnings: 0.",
                Screen.plain(server.console().lines().getFirst()));
        assertEquals(List.of("biplane", "buggy"), steve.pressTab("/vf spawn b"));
    }

    @Test
    void aRiderAsksAboutTheJeepAndThenRemovesItFromUnderHimself() {
        assertEquals(List.of("Ride a vehicle, or hold one."), type(steve, "/vehiclephysics"));
        steveInAJeep();

        List<String> report = type(steve, "/vehiclephysics");
        assertSays("Mode: Real-world derived", report);
        assertSays("Mass (kg): 1113; power (kW): 44; kW per kg: 0.03953", report);
        assertSays("Top speed (km/h): 105; in blocks per tick: 1.458; in reverse (km/h): 12", report);
        assertSays("Space - brake", type(steve, "/vf keybinds"));

        assertEquals(List.of("Vehicles removed within 5 blocks: 1."), type(steve, "/vf kill 5"));
        assertEquals(Optional.empty(), steve.seat());
        assertEquals(64, steve.position().y());
        assertEquals(List.of(), world.entities());
        assertEquals(List.of(), files.rows());
    }
}
