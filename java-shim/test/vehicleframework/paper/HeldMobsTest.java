package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.DroppedItem;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestMob;
import vehicleframework.testserver.Version;

class HeldMobsTest extends ShimFixture {
    private static final Vec HARNESS = new Vec(0, 0, 3);

    private TestMob horse;

    @BeforeEach
    void bringAHorse() {
        showJeep();
        horse = world.spawnMob("horse", new Point(1, 64, 1));
    }

    @ParameterizedTest
    @EnumSource
    void aHeldMobFollowsThePoseAndHeading(Version version) {
        startOn(version);
        bringAHorse();
        order(hold(horse));
        assertHeard(new Event.MobHeld(JEEP, new Event.Mob(horse.id(), List.of("v.horse"), 0.25)));
        assertAt(3, 64, 6, horse.position());

        moveJeep(pose(10, 80, 10, TURNED_LEFT));
        server.tick(5);

        assertAt(13, 80, 10, horse.position());
        assertEquals(-90, horse.yaw(), 1e-3);
        assertHeard();
    }

    @Test
    void itDoesNotWanderSuffocateTeleportOrTakeARider() {
        world.fill(3, 64, 6, 3, 66, 6, "stone");
        take(horse);
        horse.stroll();
        server.tick(5);

        assertAt(3, 64, 6, horse.position());
        assertEquals(0, horse.yaw(), 1e-3);
        assertEquals(20, horse.health());
        assertFalse(horse.addPassenger(steve.entity()));
        assertFalse(horse.teleport(steve.entity().getLocation()));
        assertTrue(horse.hurt(DamageCause.LAVA, 1));
    }

    @Test
    void theLeadGoesBackToItsHolderOnce() {
        take(horse.ledBy(steve));
        take(horse);

        assertFalse(horse.isOnALead());
        assertEquals(1, steve.inventory().count("lead"));
    }

    @Test
    void aLeadThatDoesNotFitIsDropped() {
        steve.wield("stone", 1);
        IntStream.range(1, 36).forEach(slot -> steve.inventory().setItem(slot, steve.inventory().items().get(0)));
        take(horse.ledBy(steve));

        assertEquals("lead", world.entities(DroppedItem.class).getFirst().stack().material());
    }

    @Test
    void aReleasedMobIsSetDownAndFree() {
        take(horse);
        order(new Order.ReleaseMob(horse.id(), new Vec(7, 64, 7)));
        horse.stroll();
        server.tick();

        assertAt(7.1, 64, 7, horse.position());
        assertHeard();
    }

    @Test
    void hidingTheVehicleLetsGoQuietlyAndOutOfAnyWall() {
        world.fill(3, 64, 6, 3, 66, 6, "stone");
        take(horse);
        order(new Order.Hide(JEEP));
        moveJeep(pose(10, 64, 10, UPRIGHT));

        assertAt(3, 64, 3, horse.position());
        assertEquals(20, horse.health());
        assertHeard();
    }

    @Test
    void whatTheServerSavesOfAHeldMobIsWholeAndSurvivesItsFallWithoutThePlugin() {
        take(horse);
        moveJeep(pose(3, 100, 3, UPRIGHT));
        assertTrue(horse.isPersistent() && horse.hasAi());

        server.disablePlugin();
        server.tick(50);

        assertAt(3, 64, 6, horse.position());
        assertEquals(20, horse.health());
    }

    @Test
    void aMonsterOutlastsTheUnloadingOfItsChunkAndIsTakenAgain() {
        TestMob zombie = world.spawnMob("zombie", new Point(1, 64, 1));
        take(zombie);
        steve.walkTo(500, 64, 0);
        server.tick(2);
        assertEquals(List.of(new Event.MobLost(JEEP, zombie.id(), false)), core.heard(Event.MobLost.class));

        order(hold(zombie));
        assertEquals(List.of(new Event.MobLost(JEEP, zombie.id(), false)), core.heard(Event.MobLost.class));

        steve.walkTo(0, 64, 0);
        order(jeep(HANDLE, PARKED, HULL), hold(zombie));
        assertEquals(1, core.heard(Event.MobHeld.class).size());
    }

    @Test
    void aMobThatLiesDormantBeyondTheLoadedChunksIsNotLostForGood() {
        world.chunks().setDormancy(100);
        take(horse);
        steve.walkTo(100, 64, 0);
        server.tick(5);
        assertEquals(List.of(new Event.MobLost(JEEP, horse.id(), false)), core.heard(Event.MobLost.class));

        steve.walkTo(0, 64, 0);
        order(hold(horse));
        assertEquals(1, core.heard(Event.MobHeld.class).size());
    }

    @Test
    void aMobIsNotMovedIntoAnUnloadedChunk() {
        take(horse);
        moveJeep(pose(3, 64, 78, UPRIGHT));

        assertAt(3, 64, 6, horse.position());
    }

    @Test
    void aDeadMobIsLostForGood() {
        take(horse);
        horse.hurt(DamageCause.KILL, 20);
        server.tick(2);
        assertHeard(new Event.MobLost(JEEP, horse.id(), true));

        order(hold(horse));
        assertHeard(new Event.MobLost(JEEP, horse.id(), true));
    }

    @Test
    void aFarOrRiddenMobOrAPlayerIsNotTaken() {
        TestMob far = world.spawnMob("horse", new Point(30, 64, 6));
        horse.addPassenger(steve.entity());

        order(hold(far), hold(horse), new Order.HoldMob(steve.id(), JEEP, HARNESS, 10));

        assertHeard(new Event.MobLost(JEEP, far.id(), true), new Event.MobLost(JEEP, horse.id(), true),
                new Event.MobLost(JEEP, steve.id(), true));
        assertAt(1, 64, 1, horse.position());
    }

    @Test
    void aHoldOutlastsAnEpochAndCanBeMoved() {
        take(horse);
        core.beginEpoch();
        order(jeep(HANDLE, pose(20, 64, 20, UPRIGHT), HULL));
        assertAt(20, 64, 23, horse.position());

        order(new Order.HoldMob(horse.id(), JEEP, new Vec(0, 0, -3), 1));
        assertAt(20, 64, 17, horse.position());
    }

    private void take(TestMob mob) {
        order(hold(mob));
        core.heard();
    }

    private static Order.HoldMob hold(TestMob mob) {
        return new Order.HoldMob(mob.id(), JEEP, HARNESS, 10);
    }
}
