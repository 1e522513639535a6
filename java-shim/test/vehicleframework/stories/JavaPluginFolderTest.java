package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;

/** A real server's folder from the Java plugin, with no file changed. */
class JavaPluginFolderTest extends Story {
    @Test
    void theSmallCarIsFuelledByClickingAndDrivenThroughItsGears() throws IOException {
        startOnTheCorpus();
        assertEquals(12, steve.pressTab("/vf spawn ").size());

        Car car = spawn(steve, "small_car");
        board(steve, car, "driver");
        assertSays("The tank is empty.", answerTo(steve, () -> steve.hold(Key.W)));
        steve.releaseKeys();
        type(steve, "/vf fuel arcane_fuel 1");
        assertEquals(List.of("Arcane Fuel: 100 / 500"), answerTo(steve, () -> car.clickedBy(steve)));
        assertEquals(Map.of(), steve.inventory().items());

        // A gear's speed is in blocks a tick at full throttle; reverse goes down to 20%.
        assertEquals(List.of("First", "Second", "Third"), gearsWhileHolding(Key.W));
        assertEquals(0.65 * KMH_PER_BLOCK_A_TICK, speedKmh(car), 0.01);
        assertEquals(List.of("Third", "Second", "First", "Reverse"), gearsWhileHolding(Key.S));
        assertEquals(0.4 * 0.2 * KMH_PER_BLOCK_A_TICK, speedKmh(car), 0.01);
    }

    private List<String> gearsWhileHolding(Key key) {
        Set<String> gears = new LinkedHashSet<>();
        steve.hold(key);
        for (int tick = 0; tick < 15 * SECOND; tick++) {
            server.tick();
            gears.add(actionBar(steve).replaceFirst(".*Gear (\\w+).*", "$1"));
        }
        return List.copyOf(gears);
    }
}
