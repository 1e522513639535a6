package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Vec;

class SpillsTest extends CargoFixture {
    private static final Place FAR = new Place("world", new Vec(800, 64, 800), 0);

    @Test
    void aLateCoreSpillsOnlyWhatThePlayerHasLeft() {
        for (int tick = 0; tick < 20; tick++) {
            steve.closeMenu();
            order(open(steve, diamonds(64)));
            if (tick == 10) {
                takeHalf(steve);
            }
        }
        steve.window().rightClick(0);
        core.heard();
        order(new Order.SpillCargo(JEEP, BESIDE, Map.of("boot", diamonds(64), "roof", Map.of(3, stack("coal", 5)))));

        assertEquals(Optional.empty(), steve.screen().menu());
        assertEquals(48, steve.inventory().count("diamond"));
        assertEquals(16, onTheGround("diamond"));
        assertEquals(5, onTheGround("coal"));
        assertHeard(changed(Map.of(), steve));
    }

    @Test
    void aSpillThatFollowsACloseInOneFrameFindsTheTruth() {
        order(open(steve, diamonds(64)));
        takeHalf(steve);
        order(closeForAll(), spill(diamonds(64)));

        assertEquals(32, onTheGround("diamond"));
    }

    @Test
    void whatIsSpilledIsNeitherSpilledNorShownAgain() {
        order(open(steve, diamonds(64)));
        takeHalf(steve);
        order(spill(diamonds(64)));
        core.beginEpoch();
        order(spill(diamonds(64)), spill(diamonds(32)), open(steve, diamonds(64)));

        assertEquals(32, onTheGround("diamond"));
        assertEquals(Map.of(), steve.window().chest().items());
    }

    @Test
    void aContainerThatIsFilledAgainSpillsAgain() {
        order(spill(diamonds(64)));
        steve.wield("diamond", 64);
        order(open(steve, Map.of()));
        steve.window().putIn("diamond");
        order(closeForAll());
        order(spill(diamonds(64)));

        assertEquals(128, onTheGround("diamond"));
    }

    @Test
    void aSpillThatIsOwedAtShutdownIsNotLost() {
        core.owed.add(new Order.SpillCargo(JEEP, BESIDE, Map.of("boot", diamonds(64))));
        server.disablePlugin();
        server.enablePlugin().tick(2);

        assertEquals(64, onTheGround("diamond"));
    }

    @Test
    void aSpillWaitsForItsChunkEvenOverARestart() {
        order(new Order.SpillCargo(JEEP, FAR, Map.of("boot", diamonds(64))));
        server.restart().tick(2);
        assertEquals(0, onTheGround("diamond"));

        server.join("Steve").walkTo(800, 64, 800);
        server.tick(2);
        assertEquals(64, onTheGround("diamond"));

        server.restart().join("Steve");
        server.tick(2);
        assertEquals(64, onTheGround("diamond"));
    }

    @Test
    void anUnreadableStackIsLoggedAndTriedAgainAfterARestart() {
        order(spill(Map.of(0, "paper:damaged", 1, stack("coal", 2))));
        server.tick(3);
        assertEquals(2, onTheGround("coal"));
        assertEquals(1, server.log().warnings().size());

        server.restart().join("Steve");
        server.tick(3);
        assertEquals(2, onTheGround("coal"));
        assertEquals(2, server.log().warnings().stream().filter(line -> line.endsWith("paper:damaged")).count());
    }
}
