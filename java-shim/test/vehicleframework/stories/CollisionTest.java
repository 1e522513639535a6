package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.Version;

class CollisionTest extends Story {
    private static final int LEVER_UP_SLOT = 6;
    private static final double LENGTH = 4;
    private static final String DEFINITION = """
            ShortName %s
            RealMassKg %d
            RealEnginePowerKw 300
            RealMaxSpeedKmh 72
            SetupPart core 1000 -32 0 -16 64 24 32
            Driver 0 16 0
            """;
    private static final String LEVER_KEY = """
            lorry:
              definition: Lorry
              states:
                ground:
                  keybinds: {SPACE: BRAKE, HOTBAR_7: THROTTLE_UP}
            """;

    /** Three tonnes at 10 m/s meet one, with a restitution of 0.1: they part at 7.25 and 8.25 m/s. */
    @Test
    @Tag("long")
    void aFlansLorryOnHalfItsLeverSharesItsMomentumWithAParkedVan() throws IOException {
        prepare(Version.PAPER_1_21_4);
        files.write("packs/fleet/vehicles/Lorry.txt", DEFINITION.formatted("lorry", 3000));
        files.write("packs/fleet/vehicles/Van.txt", DEFINITION.formatted("van", 1000));
        files.write("vehicles/lorry.yml", LEVER_KEY);
        server.start().awaitCore();
        steve.walkTo(0.5, 64, 40.5);
        Car van = spawn(steve, "van");
        steve.walkTo(0.5, 64, 0.5);
        Car lorry = spawn(steve, "lorry");
        board(steve, lorry, "driver");
        Point parked = van.position();

        for (int tenth = 0; tenth < 5; tenth++) {
            steve.selectSlot(LEVER_UP_SLOT);
            server.tick(2);
        }
        server.tick(SECOND);
        assertEquals(36, speedKmh(lorry), 0.1);

        within(5, () -> van.position().z() > parked.z());
        assertEquals(8.25, distanceIn(1, van) * SECOND, 0.6);
        for (int tick = 0; tick < SECOND; tick++) {
            assertTrue(van.position().z() - lorry.position().z() > LENGTH - 0.01);
            server.tick();
        }
        brakeToAStop(steve, lorry);
        awaitRest(van);
        getOut(steve);
        // Each loses the square of its change of speed over 32 m/s: 6.6% and 0.7%.
        assertSays("core: 934 / 1000", conditionOf(van));
        assertSays("core: 993 / 1000", conditionOf(lorry));
    }

    private List<String> conditionOf(Car car) {
        steve.walkTo(3.5, 64, car.position().z());
        return openMenu(steve, car).items().values().stream().filter(item -> item.material().equals("book"))
                .findAny().orElseThrow().lore().stream().map(Screen::plain).toList();
    }
}
