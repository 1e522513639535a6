package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.TestDisplay;
import vehicleframework.testserver.TestEntity;

class JointsTest extends ShimFixture {
    private static final int TURRET = 20;
    private static final int FAN = 21;
    private static final Vec PIVOT = new Vec(0, 0, 1);
    private static final Pose AT_REST = pose(0, 0, 0, UPRIGHT);
    /** A quarter turn to the left about the pivot. */
    private static final Pose TRAINED_LEFT = pose(-1, 0, 1, TURNED_LEFT);
    /** Turned to lie along +X, from 0, 1.5, 1. */
    private static final Order.Block BARREL =
            new Order.Block("stone", new Vec(0, 1.5, 1), new Vec(0.25, 0.5, 3), TURNED_LEFT);
    private static final Order.Block BLADE = new Order.Block("red_wool", new Vec(0, 2, 0), new Vec(1, 1, 1), UPRIGHT);

    @Test
    void onARolledHullATurnedBarrelIsWhereTrigonometryPutsIt() {
        double traverse = Math.toRadians(40);
        double roll = Math.toRadians(25);
        order(tank(TURRET, AT_REST, 1));
        core.move(TURRET, pose(-PIVOT.z() * Math.sin(traverse), 0, PIVOT.z() * (1 - Math.cos(traverse)),
                new Rotation(Math.cos(traverse / 2), 0, Math.sin(traverse / 2), 0)));
        moveJeep(pose(5, 70, 6, new Rotation(Math.cos(roll / 2), 0, 0, Math.sin(roll / 2))));

        // At rest, the far corner is 3 to the left of the pivot, 2 up and 0.25 behind.
        double left = 3 * Math.cos(traverse) - 0.25 * Math.sin(traverse);
        double ahead = PIVOT.z() - 3 * Math.sin(traverse) - 0.25 * Math.cos(traverse);
        assertAt(5 + left * Math.cos(roll) - 2 * Math.sin(roll), 70 + left * Math.sin(roll) + 2 * Math.cos(roll),
                6 + ahead, barrel().drawnAt(1, 1, 1));
    }

    @Test
    void aJointIsFirstDrawnInItsPose() {
        order(tank(TURRET, TRAINED_LEFT, 1));

        assertAt(3, 65.5, 1, barrel().drawnAt(0, 0, 1));
        assertAt(2, 64.25, 1, hull().drawnAt(0, 0, 0));
    }

    @Test
    void aJointOfAParkedVehicleCostsOnlyItsOwnBlocks() {
        order(tank(TURRET, AT_REST, 1), steveTakesTheWheel());
        core.move(FAN, TRAINED_LEFT);
        Map<String, Integer> calls = server.calls().during(server::tick);

        assertEquals(1, calls.get("setTransformation"));
        assertEquals(1, calls.get("setInterpolationDelay"));
        assertNull(calls.get("setPos"));
    }

    @Test
    void aJointThatWaitedForClientsToGlideIsDrawnWithNoFurtherPose() {
        order(tank(TURRET, AT_REST, 1));
        for (double recoil : new double[] {0.25, 0.5}) {
            core.move(TURRET, pose(-recoil, 0, 0, UPRIGHT));
            server.tick();
        }
        assertAt(5.75, 65.5, 4, barrel().drawnAt(0, 0, 1));

        server.tick();
        assertAt(5.5, 65.5, 4, barrel().drawnAt(0, 0, 1));
    }

    @Test
    void aBlockIsSetOnceWhenBodyAndJointBothTurn() {
        order(tank(TURRET, AT_REST, 1));
        core.move(HANDLE, pose(3, 64, 3, TURNED_LEFT));
        core.move(TURRET, TRAINED_LEFT);
        core.move(FAN, TRAINED_LEFT);

        assertEquals(3, server.calls().during(server::tick).get("setTransformation"));
    }

    @Test
    void aSeatGoesRoundWithItsJointAndThenWithTheBody() {
        order(tank(TURRET, AT_REST, 1), steveTakesTheWheel());
        core.move(TURRET, TRAINED_LEFT);
        server.tick();
        assertAt(2.25, 65, 3.5, steve.seat().orElseThrow().position());

        moveJeep(pose(3, 64, 9, TURNED_LEFT));
        assertAt(3.5, 65, 9.75, steve.seat().orElseThrow().position());
    }

    @Test
    void aRiderBoardsWhereTheJointHasTheSeat() {
        order(tank(TURRET, TRAINED_LEFT, 1), steveTakesTheWheel());

        assertAt(2.25, 65, 3.5, steve.seat().orElseThrow().position());
    }

    @Test
    void showingItAgainKeepsItsEntitiesAndTakesTheNewHandlesAndPoses() {
        order(tank(TURRET, AT_REST, 1));
        List<TestEntity> before = world.entities();
        order(tank(TURRET + 10, TRAINED_LEFT, 1));
        core.move(TURRET, AT_REST);
        server.tick();
        assertEquals(before, world.entities());
        assertAt(3, 65.5, 1, barrel().drawnAt(0, 0, 1));

        core.move(TURRET + 10, AT_REST);
        server.tick();
        assertAt(6, 65.5, 4, barrel().drawnAt(0, 0, 1));
    }

    @Test
    void aBlockThatHasLeftItsJointStaysBehind() {
        order(tank(TURRET, AT_REST, 1));
        order(tank(TURRET, AT_REST));
        core.move(TURRET, TRAINED_LEFT);
        server.tick();

        assertAt(6, 65.5, 4, barrel().drawnAt(0, 0, 1));
    }

    @Test
    void aNewCoreResumesFromTheLastPoseOfTheOld() {
        order(tank(TURRET, AT_REST, 1));
        Pose last = pose(4, 64, 5, UPRIGHT);
        core.move(HANDLE, last);
        core.beginEpoch();
        server.tick();

        assertEquals(Map.of(JEEP, last), core.heard(Event.Resume.class).getFirst().poses());
    }

    private TestDisplay barrel() {
        return world.entities(TestDisplay.class).stream()
                .filter(display -> display.block().equals("minecraft:stone"))
                .findFirst()
                .orElseThrow();
    }

    private static Order.Show tank(int turret, Pose trained, Integer... turretBlocks) {
        return new Order.Show(JEEP, HANDLE, "world", PARKED, List.of(HULL, BARREL, BLADE), List.of(BONNET), List.of(
                new Order.Joint(turret, "turret", trained, List.of(turretBlocks), List.of("driver")),
                new Order.Joint(FAN, "fan", AT_REST, List.of(2), List.of())));
    }
}
