package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.OtherPlugin;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestEntity;
import vehicleframework.testserver.TestInteraction;
import vehicleframework.testserver.Version;

class RenderingTest extends ShimFixture {
    private static final int JEEP_ENTITIES = 3;

    @Test
    void turnsTooSlightToSeeAddUpBeforeTheyAreDrawn() {
        showJeep();
        assertEquals(List.of(false, false, true), turnsDrawn(0.003, 0.006, 0.009)); // It reaches about 4.5 blocks.
    }

    @Test
    void aGentleTurnIsDrawnOnEveryOtherTickAndEndsWhereItShould() {
        showJeep();
        assertEquals(List.of(true, false, true, false), turnsDrawn(0.05, 0.1, 0.15, 0.2));

        server.tick();
        assertAt(3 + Math.cos(0.2) + 2 * Math.sin(0.2), 65.25, 3 + 2 * Math.cos(0.2) - Math.sin(0.2),
                hull().drawnAt(1, 1, 1));
        assertNull(server.calls().during(() -> server.tick(3)).get("setTransformation"));
    }

    @Test
    void aSharpTurnIsDrawnOnEveryTick() {
        showJeep();
        assertEquals(List.of(true, true, true), turnsDrawn(0.15, 0.3, 0.45));
    }

    @Test
    void aVehicleIsDrawnWithTaggedEntitiesThatAreNeverSaved() {
        order(jeep(HANDLE, PARKED, HULL));

        assertHeard(new Event.Shown(JEEP));
        assertEquals("minecraft:green_concrete", hull().block());
        assertAt(2, 64.25, 1, hull().drawnAt(0, 0, 0));
        assertAt(4, 65.25, 5, hull().drawnAt(1, 1, 1));
        assertAt(3, 64, 4, hitbox().position());
        assertTrue(hull().position().y() >= 64.5, "lit from above the ground");
        assertEquals(128, hull().visibleFromBlocks());
        assertEquals(JEEP_ENTITIES, world.entities().size());
        for (TestEntity entity : world.entities()) {
            assertEquals(JEEP.toString(), entity.tag("vehicle"));
            assertFalse(entity.isPersistent());
        }
    }

    @ParameterizedTest
    @EnumSource(Version.class)
    void bodyAndHitboxFollowATurnOnEveryVersion(Version version) {
        startOn(version);
        showJeep();
        moveJeep(pose(10, 65, 20, TURNED_LEFT));

        assertAt(8, 65.25, 21, hull().drawnAt(0, 0, 0));
        assertAt(12, 66.25, 19, hull().drawnAt(1, 1, 1));
        assertAt(11, 65, 20, hitbox().position());
        assertHeard();
    }

    @Test
    void aBlockIsTurnedWithinTheVehicleBeforeTheVehicleIsRolled() {
        Rotation rolled = new Rotation(Math.sqrt(0.5), 0, 0, Math.sqrt(0.5)); // Its left side up.
        Order.Block barrel = new Order.Block("stone", new Vec(0, 1, 0), new Vec(0.1, 0.1, 3), TURNED_LEFT);
        order(jeep(HANDLE, pose(3, 70, 3, rolled), barrel));

        assertAt(2, 73, 3, hull().drawnAt(0, 0, 1));
    }

    @Test
    void aParkedVehicleCostsNoCall() {
        Map<String, Integer> without = server.calls().during(() -> server.tick(20));
        showJeep();

        assertEquals(without, server.calls().during(() -> server.tick(20)));
    }

    @Test
    void drivingStraightCostsOneCallForTheBodyAndOneForEachHitbox() {
        order(jeep(HANDLE, PARKED, HULL, HULL, HULL));
        Map<String, Integer> calls = server.calls().during(() -> moveJeep(pose(3, 64, 4, UPRIGHT)));

        assertEquals(2, calls.get("setPos"));
        assertNull(calls.get("setTransformation"));
    }

    @Test
    void showingItAgainKeepsItsEntitiesAndTakesTheNewHandle() {
        showJeep();
        List<TestEntity> before = world.entities();
        order(jeep(HANDLE + 1, pose(5, 64, 3, UPRIGHT), HULL));
        moveJeep(pose(9, 64, 9, UPRIGHT));

        assertHeard(new Event.Shown(JEEP));
        assertEquals(before, world.entities());
        assertAt(5, 64, 4, hitbox().position());

        core.move(HANDLE + 1, pose(6, 64, 3, UPRIGHT));
        server.tick();
        assertAt(6, 64, 4, hitbox().position());
    }

    @Test
    void aNewLookIsDrawnUnderTheSeatedDriver() {
        seatSteve();
        TestEntity seat = steve.seat().orElseThrow();
        order(jeep(HANDLE, PARKED, new Order.Block("red_wool", HULL.corner(), HULL.size(), UPRIGHT)));

        assertHeard(new Event.Shown(JEEP));
        assertEquals("minecraft:red_wool", hull().block());
        assertEquals(Optional.of(seat), steve.seat());
        assertEquals(JEEP_ENTITIES + 1, world.entities().size());
    }

    @Test
    void aRefusedSpawnLeavesNoEntityAndSetsTheRiderDown() {
        seatSteve();
        server.otherPlugin().cancelSpawns(TestInteraction.class::isInstance);
        order(jeep(HANDLE, PARKED, HULL, HULL));

        assertHeard(new Event.Dismounted(steve.id(), false), new Event.ShowRefused(JEEP));
        assertEquals(List.of(), world.entities());
        assertAt(3, 64, 3, steve.position());
    }

    @Test
    void aVehicleInAChunkThatIsNotLoadedIsRefused() {
        order(jeep(HANDLE, pose(900, 64, 900, UPRIGHT), HULL));

        assertHeard(new Event.ShowRefused(JEEP));
        assertEquals(List.of(), world.entities());
    }

    @Test
    void anUnknownBlockIsDrawnAsStoneWithOneWarning() {
        Order.Block unknown = new Order.Block("no_such_block", HULL.corner(), HULL.size(), UPRIGHT);
        order(jeep(HANDLE, PARKED, unknown, unknown));

        assertEquals("minecraft:stone", hull().block());
        assertEquals(1, server.log().warnings().size());
    }

    @Test
    void aBodyThatALagCleanerTakesIsReportedOnceAndRebuilt() {
        showJeep();
        server.otherPlugin().remove(hull());
        server.otherPlugin().remove(hitbox());
        server.tick(3);
        assertHeard(new Event.BodyLost(JEEP));
        assertEquals(List.of(), world.entities());

        showJeep();
        assertEquals(JEEP_ENTITIES, world.entities().size());
    }

    @Test
    void aBodyThatOnlyLayDormantComesBackWithItsChunk() {
        showJeep();
        List<TestEntity> parts = world.entities();
        steve.walkTo(100, 64, 0);
        server.tick(2);
        assertEquals(List.of(), world.entities());
        steve.walkTo(0, 64, 0);
        server.tick(2);

        assertEquals(List.of(), core.heard(Event.BodyLost.class));
        assertEquals(parts, world.entities());
    }

    @Test
    void aBodyIsLostWithItsChunkAndDoesNotComeBackWithIt() {
        showJeep();
        steve.walkTo(500, 64, 0);
        server.tick(5);
        steve.walkTo(0, 64, 0);
        server.tick(2);

        assertEquals(List.of(new Event.BodyLost(JEEP)), core.heard(Event.BodyLost.class));
        assertEquals(List.of(), world.entities());
    }

    @Test
    void hidingRemovesEverythingAndReportsNoLoss() {
        showJeep();
        order(new Order.Hide(JEEP));
        server.tick();

        assertEquals(List.of(), world.entities());
        assertHeard();
    }

    @Test
    void aTaggedStrayIsRemovedWhenItLoadsAndNothingElseIs() {
        showJeep();
        server.otherPlugin().copy(hull());
        TestEntity theirs = server.otherPlugin().spawn(world, new Point(3, 64, 3));
        server.restart();
        server.join("Steve");
        server.tick();

        assertEquals(List.of(theirs), world.entities());
    }

    @Test
    void aTaggedStrayThatIsAlreadyLoadedIsRemovedOnEnable() {
        showJeep();
        TestEntity stray = server.otherPlugin().copy(hull());
        server.disablePlugin();
        server.enablePlugin();
        server.tick();

        assertFalse(stray.exists());
    }

    @Test
    void damagePortalsAndTeleportsSpareOurEntitiesOnly() {
        showJeep();
        OtherPlugin other = server.otherPlugin();
        TestEntity theirs = other.spawn(world, new Point(3, 64, 3));

        assertFalse(other.raise(new EntityDamageEvent(hitbox(), EntityDamageEvent.DamageCause.ENTITY_ATTACK)));
        assertFalse(other.raise(new EntityPortalEvent(hull())));
        assertFalse(other.raise(new EntityTeleportEvent(hull())));
        assertTrue(other.raise(new EntityPortalEvent(theirs)));
    }

    private List<Boolean> turnsDrawn(double... yawsInRadians) {
        List<Boolean> drawn = new ArrayList<>();
        for (double radians : yawsInRadians) {
            Pose turned = pose(3, 64, 3, new Rotation(Math.cos(radians / 2), 0, Math.sin(radians / 2), 0));
            drawn.add(server.calls().during(() -> moveJeep(turned)).containsKey("setTransformation"));
        }
        return drawn;
    }
}
