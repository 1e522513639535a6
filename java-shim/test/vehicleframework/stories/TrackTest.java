package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.TestDisplay;
import vehicleframework.testserver.TestItem;

@Tag("long")
class TrackTest extends Story {
    @Test
    void aLoopWithABranchIsPaidForDrawnAndThereAfterARestart() {
        start();
        awaitStorage();
        for (int slot = 1; slot <= 4; slot++) {
            steve.inventory().setItem(slot, TestItem.of("rail", 64));
        }
        steve.wield("iron_shovel", 1);
        steve.hold(Key.SHIFT);
        mark(0, 0);
        assertSays("Laid 40", 0, 40);
        mark(32, 0);
        assertSays("Laid 40", 32, 40);
        assertSays("Joined", 0, 40);
        mark(0, 0);
        assertSays("Closed the loop", 32, 0);
        steve.wield("diamond_shovel", 1);
        assertSays("A branch starts here", 0, 8);
        steve.wield("iron_shovel", 1);
        assertSays("Laid a junction, with 17", -4, 24);
        assertEquals(256 - 40 - 40 - 50 - 50 - 17, steve.inventory().count("rail"));
        server.tick(11 * SECOND);
        int drawn = world.entities(TestDisplay.class).size();
        List<String> tracks = type(steve, "/vf track list");

        restart();
        server.await(() -> world.entities(TestDisplay.class).size() == drawn);
        assertTrue(drawn > 100);
        assertEquals(tracks, type(steve, "/vf track list"));
        assertEquals(2, steve.pressTab("/vf track delete ").size());
        steve.place(32, 64, 20, "stone");
        assertTrue(steve.screen().chatContains("too near to the track"));
    }

    private void mark(int x, int z) {
        steve.walkTo(x, 64, z);
        steve.leftClickBlock(x, 63, z);
        server.tick();
    }

    private void assertSays(String expected, int x, int z) {
        steve.walkTo(x, 64, z);
        server.tick(SECOND);
        String answer = answerTo(steve, () -> steve.rightClickBlock(x, 63, z)).getFirst();
        assertTrue(answer.startsWith(expected), answer);
    }
}
