package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.TestPlayer;

class CarryingTest extends Story {
    private static final String JEEP_ITEM = "minecart";

    @BeforeEach
    void startTheServer() {
        start();
    }

    @Test
    void aJeepIsGivenReadPlacedAndPickedUpByOneOfTwoPlayers() {
        assertSays("Gave Jeep to Steve.", type(steve, "/vf give jeep"));
        List<String> tooltip = tooltipOf(steve);
        assertSays("Mass (kg): 1113", tooltip);
        assertSays("Max Speed (km/h): 105", tooltip);
        assertSays("Physics of Jeep", type(steve, "/vehiclephysics"));

        assertSays("Spawned Jeep.", answerTo(steve, () -> assertFalse(steve.rightClickBlock(0, 63, 2))));
        assertEquals(0, steve.inventory().count(JEEP_ITEM));
        Car jeep = Car.allIn(world).getFirst();
        assertEquals(jeep.id(), files.onlyRow().uuid());

        TestPlayer alex = server.join("Alex").op();
        openMenu(steve, jeep);
        openMenu(alex, jeep);
        for (int click = 0; click < 4; click++) {
            choose(steve, "Pick up");
            choose(alex, "Pick up");
        }
        server.await(() -> steve.screen().chatContains("Picked up Jeep."));
        assertEquals(1, steve.inventory().count(JEEP_ITEM) + alex.inventory().count(JEEP_ITEM));
        assertEquals(tooltip, tooltipOf(steve));
        assertEquals(List.of(), world.entities());
        assertEquals(List.of(), files.rows());
    }

    @Test
    void anItemIsNotLostToDryLandOrToAQuit() {
        type(steve, "/vf give torpedo_boat");
        List<String> tooltip = tooltipOf(steve);
        assertSays("needs open water", answerTo(steve, steve::rightClickAir));
        assertEquals(tooltip, tooltipOf(steve));

        openMenu(steve, spawn(steve, "jeep"));
        choose(steve, "Pick up");
        server.tick();
        steve.quit();
        server.tick(SECOND);
        assertEquals(0, steve.inventory().count(JEEP_ITEM));
        restart();
        server.await(() -> steve.inventory().count(JEEP_ITEM) == 1);
        assertEquals(List.of(), files.rows());
    }

    @Test
    @Tag("long")
    void aJeepThatIsPickedUpInTheLastTickBeforeAShutdownIsKept() {
        openMenu(steve, spawn(steve, "jeep"));
        choose(steve, "Pick up");
        server.tick();
        restart();

        server.await(() -> steve.inventory().count(JEEP_ITEM) == 1);
        assertEquals(List.of(), files.rows());
    }

    @Test
    void anInstalledEngineMakesAJeepQuickerAndComesBackOut() {
        Car jeep = spawn(steve, "jeep");
        double standard = sprint(jeep);

        type(steve, "/vf engine racing_engine");
        List<String> tooltip = tooltipOf(steve);
        assertSays("Installed Racing Engine.", answerTo(steve, () -> jeep.clickedBy(steve)));
        assertEquals(Map.of(), steve.inventory().items());
        assertTrue(sprint(jeep) > 1.1 * standard);

        openMenu(steve, jeep);
        assertSays("The standard engine is back in.", answerTo(steve, () -> choose(steve, "Take out the engine")));
        assertEquals(tooltip, tooltipOf(steve));
    }

    /** The distance that five seconds take it from rest. Steve then stops, and gets out. */
    private double sprint(Car jeep) {
        board(steve, jeep, "driver");
        steve.hold(Key.W);
        double distance = distanceIn(5 * SECOND, jeep);
        brakeToAStop(steve, jeep);
        getOut(steve);
        return distance;
    }

    private static List<String> tooltipOf(TestPlayer player) {
        return player.inventory().items().get(0).lore().stream().map(Screen::plain).toList();
    }
}
