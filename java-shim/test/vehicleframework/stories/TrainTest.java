package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;

/** The Java plugin's trains, with no file changed, on an oval that has a passing loop at x < 0. */
class TrainTest extends Story {
    private static final String COAL = "coal_block";

    private Car locomotive;
    private Car coach;
    private Point start;

    @BeforeEach
    void recordALapByTheBranch() throws IOException {
        startOnTheCorpus();
        awaitStorage();
        layTrack();
        makeUpTheTrain();

        start = locomotive.position();
        steve.wield("clock", 1);
        assertSays("Recording", answerTo(steve, () -> locomotive.clickedBy(steve)));
        steve.selectSlot(1);
        board(steve, locomotive, "driver");
        steve.hold(Key.W, Key.D);
        within(20, () -> coach.position().x() < -2);
        assertEquals(0.6 * KMH_PER_BLOCK_A_TICK, distanceIn(1, locomotive) * KMH_PER_BLOCK_A_TICK, 0.5);
        within(20, () -> steve.screen().chatContains("Lap recorded"));
        getOut(steve);
        steve.selectSlot(0);
        assertSays("now drives itself", sneakClick(locomotive));
        steve.walkTo(16, 64, 20);
    }

    @Test
    void itDrivesTheLapByItself() {
        assertStopsAtTheStart(1);
    }

    @Test
    @Tag("long")
    void itStopsWithinABlockOfTheSamePlaceOnEachOfTwentyLaps() {
        steve.wield("diamond_shovel", 1);
        steve.hold(Key.SHIFT);
        steve.walkTo(2, 64, 2);
        steve.rightClickBlock(0, 63, 2);
        server.await(() -> actionBar(steve).contains("main line"));
        steve.releaseKeys();
        steve.walkTo(16, 64, 20);
        assertStopsAtTheStart(10);

        restart();
        steve.walkTo(16, 64, 20);
        awaitDrawn(coach);
        awaitDrawn(locomotive);
        assertStopsAtTheStart(10);
    }

    private void assertStopsAtTheStart(int laps) {
        for (int lap = 0; lap < laps; lap++) {
            within(40, () -> coach.position().x() < -2);
            within(40, () -> distanceIn(1, locomotive) == 0);
            assertAt(start, locomotive.position(), 0.05);
        }
    }

    private void layTrack() {
        stroke(0, 0, 0, 56, "Laid");
        stroke(32, 0, 32, 56, "Laid");
        stroke(32, 56, 0, 56, "Joined");
        stroke(0, 0, 32, 0, "Closed the loop");
        branch(2, 0);
        branch(54, 180);
    }

    private void stroke(int fromX, int fromZ, int toX, int toZ, String answer) {
        steve.walkTo(fromX + 0.5, 64, fromZ + 0.5);
        steve.type("/vf track start");
        server.tick(2);
        steve.walkTo(toX + 0.5, 64, toZ + 0.5);
        assertSays(answer, type(steve, "/vf track end"));
    }

    private void branch(int z, float yaw) {
        steve.walkTo(0.5, 64, z + 0.5);
        steve.look(yaw, 60);
        steve.wield("diamond_shovel", 1);
        steve.hold(Key.SHIFT);
        assertSays("A branch starts here", answerTo(steve, () -> steve.rightClickBlock(0, 63, z)));
        steve.releaseKeys();
        steve.walkTo(-3.5, 64, 28.5);
        assertSays("Laid a junction", type(steve, "/vf track end"));
    }

    private void makeUpTheTrain() {
        locomotive = spawnAt(20, "simple_locomotive");
        Car tender = spawnAt(24, "coal_car");
        coach = spawnAt(30, "passenger_car");
        steve.selectSlot(1);
        sneakClick(tender);
        assertSays("Coupled", sneakClick(locomotive));
        sneakClick(coach);
        assertSays("Coupled", sneakClick(tender));

        board(steve, tender, "passenger");
        steve.selectSlot(0);
        steve.wield(COAL, 64);
        steve.selectSlot(1);
        menuAfter(steve, () -> tender.clickedBy(steve));
        assertTrue(steve.window().putIn(COAL));
        within(3, () -> steve.window().chest().count(COAL) < 64);
        steve.closeMenu();
        getOut(steve);
        steve.selectSlot(0);
    }

    private Car spawnAt(int z, String id) {
        steve.walkTo(34, 64, z);
        return spawn(steve, id);
    }
}
