package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.TestDisplay;
import vehicleframework.testserver.TestEntity;
import vehicleframework.testserver.Version;

class SeatsTest extends ShimFixture {
    private static final int BODY_ENTITIES = 3;

    @Test
    void mountingSeatsThePlayerAndReportsTheKeysAlreadyHeld() {
        showJeep();
        steve.hold(Key.W, Key.SPRINT);
        order(steveTakesTheWheel());

        assertHeard(new Event.Mounted(steve.id(), JEEP, "driver"), new Event.KeysChanged(steve.id(), 65, 0));
        TestDisplay seat = (TestDisplay) steve.seat().orElseThrow();
        assertAt(3.5, 65, 3.25, seat.position());
        assertFalse(seat.isPersistent());
        assertEquals(hull().moveSmoothing(), seat.moveSmoothing());
        assertEquals(hull().turnSmoothing(), seat.moveSmoothing());
    }

    @ParameterizedTest
    @EnumSource(names = "PAPER.*", mode = EnumSource.Mode.MATCH_ALL)
    void theRiderIsCarriedWithoutDriftOrTeleports(Version version) {
        startOn(version);
        seatSteve();
        driveAndTurn();

        assertFalse(steve.screen().hasDrifted());
        assertEquals(0, server.timesRaised(PlayerTeleportEvent.class) + server.timesRaised(EntityTeleportEvent.class));
    }

    @ParameterizedTest
    @EnumSource(Version.class)
    void withoutSetPosTheSeatIsTeleportedWithItsRiderEvenWhileHeSneaks(Version version) {
        startOn(version);
        server.withoutSetPos();
        seatSteve();
        steve.hold(Key.SHIFT);
        driveAndTurn();

        assertEquals(version != Version.SPIGOT_1_21_4, server.timesRaised(EntityTeleportEvent.class) > 0);
        assertAt(1, 64.25, 11, hull().drawnAt(0, 0, 0));
    }

    private void driveAndTurn() {
        IntStream.range(4, 10).forEach(z -> moveJeep(pose(3, 64, z, UPRIGHT)));
        moveJeep(pose(3, 64, 10, TURNED_LEFT));
        assertAt(3.25, 64.4, 9.5, steve.position());
        assertEquals(List.of(), core.heard(Event.Dismounted.class));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRiddenVehicleWaitsAtAnUnloadedChunkAndThenCatchesUp(boolean withSetPos) {
        if (!withSetPos) {
            server.withoutSetPos();
        }
        seatSteve();
        moveJeep(pose(3, 400, 3, UPRIGHT));
        moveJeep(pose(3, 400, 500, UPRIGHT));
        server.tick(20);
        assertAt(3.5, 401, 3.25, steve.seat().orElseThrow().position());
        assertAt(3, 400, 4, hitbox().position());

        order(new Order.HoldChunks("world", List.of(new Column(0, 31))));
        server.tick(2);
        assertAt(3.5, 400.4, 500.25, steve.position());
        assertAt(3, 400, 501, hitbox().position());
        assertEquals(List.of(), core.heard(Event.Dismounted.class));
    }

    @Test
    void aPlayerWhoHasGoneBeyondTheOrdersReachIsNotFetchedBack() {
        seatSteve();
        steve.teleport(world, 40, 64, 0);
        order(new Order.Mount(steve.id(), JEEP, "driver", DRIVERS_SEAT, 16.0));

        assertEquals(1, core.heard(Event.MountRefused.class).size());
        assertAt(40, 64, 0, steve.position());
    }

    @Test
    void changingSeatsMovesTheSameEntity() {
        seatSteve();
        TestEntity seat = steve.seat().orElseThrow();
        order(new Order.Mount(steve.id(), JEEP, "rear", new Vec(0, 1, -1), null));

        assertEquals(List.of(new Event.Mounted(steve.id(), JEEP, "rear")), core.heard(Event.Mounted.class));
        assertEquals(Optional.of(seat), steve.seat());
        assertAt(3, 65, 2, seat.position());
    }

    @Test
    void boardingAnotherVehicleFreesTheFirstSeat() {
        seatSteve();
        TestEntity first = steve.seat().orElseThrow();
        UUID truck = new UUID(2, 2);
        order(new Order.Show(truck, 8, "world", pose(9, 64, 3, UPRIGHT), List.of(HULL), List.of(), List.of()),
                new Order.Mount(steve.id(), truck, "driver", DRIVERS_SEAT, null));

        assertHeard(new Event.Shown(truck), new Event.Dismounted(steve.id(), false),
                new Event.Mounted(steve.id(), truck, "driver"), new Event.KeysChanged(steve.id(), 0, 0));
        assertFalse(first.exists());
    }

    @Test
    void aCancelledSeatSpawnIsACleanRefusal() {
        showJeep();
        server.otherPlugin().cancelSpawns(entity -> true);
        assertMountIsRefused();
    }

    @Test
    void aCancelledMountIsACleanRefusal() {
        showJeep();
        server.otherPlugin().cancelPlayerMounts();
        assertMountIsRefused();
    }

    @Test
    void aPlayerInAnotherWorldCannotMount() {
        showJeep();
        server.join("Alex"); // Keeps the jeep's chunk loaded.
        steve.teleport(server.loadWorld("nether"), 0, 64, 0);
        server.tick();
        core.heard();
        assertMountIsRefused();
    }

    private void assertMountIsRefused() {
        order(steveTakesTheWheel());
        assertHeard(new Event.MountRefused(steve.id(), JEEP, "driver"));
        assertSeatIsGone();
    }

    @Test
    void gettingOutKeepsTheViewAndForgivesTheFall() {
        seatSteve();
        steve.look(135, -20);
        steve.fall(30);
        steve.hold(Key.SHIFT);
        order(new Order.Dismount(steve.id(), new Vec(5.5, 64, 3), false));

        assertDismounted(false);
        assertAt(5.5, 64, 3, steve.position());
        assertEquals(135, steve.entity().getLocation().getYaw());
        assertEquals(-20, steve.entity().getLocation().getPitch());
        assertEquals(0, steve.fallDistance());
    }

    @Test
    void aCancelledExitTeleportStillFreesTheSeat() {
        seatSteve();
        server.otherPlugin().cancelPlayerTeleports();
        order(new Order.Dismount(steve.id(), new Vec(5.5, 64, 3), false));

        assertDismounted(true);
    }

    @Test
    void aRiderWhoseTeleportIsCancelledInTheFallbackIsLeftBehind() {
        startOn(Version.PAPER_26_3);
        server.withoutSetPos();
        seatSteve();
        server.otherPlugin().cancelPlayerTeleports();
        moveJeep(pose(3, 64, 4, UPRIGHT));

        assertDismounted(true);
    }

    @Test
    void aSeatWhoseTeleportIsCancelledInTheFallbackIsFreed() {
        server.withoutSetPos();
        seatSteve();
        TestEntity seat = steve.seat().orElseThrow();
        server.otherPlugin().cancel(EntityTeleportEvent.class, event -> event.getEntity() == seat);
        moveJeep(pose(3, 64, 4, UPRIGHT));

        assertDismounted(true);
    }

    @Test
    void sneakingDoesNotDismount() {
        seatSteve();
        steve.hold(Key.SHIFT);
        server.tick(5);

        assertTrue(steve.seat().isPresent());
        assertHeard(new Event.KeysChanged(steve.id(), 32, 32));
    }

    @Test
    void withoutACoreSneakingGetsTheRiderOut() {
        seatSteve();
        core.status = new Core.Status("restarting", "");
        steve.hold(Key.SHIFT);
        server.tick(2);

        assertDismounted(false);
        assertAt(3, 64, 3, steve.position());
    }

    @Test
    void anAdminsTeleportTakesEvenASneakingRider() {
        seatSteve();
        steve.hold(Key.SHIFT);
        steve.teleport(world, 20, 64, 20);
        order(new Order.Dismount(steve.id(), new Vec(5.5, 64, 3), false));

        assertDismounted(false);
        assertAt(20, 64, 20, steve.position());
    }

    @Test
    void aRiderWhomAnotherPluginTakesOffIsReported() {
        seatSteve();
        steve.entity().leaveVehicle();
        server.tick();

        assertDismounted(false);
    }

    @Test
    void deathFreesTheSeat() {
        seatSteve();
        steve.hold(Key.SHIFT);
        steve.die();
        server.tick();

        assertDismounted(false);
    }

    @Test
    void aRiderOutlastsALagCleanerThatTakesEverything() {
        seatSteve();
        world.entities().forEach(server.otherPlugin()::remove);
        moveJeep(pose(3, 64, 5, UPRIGHT));

        assertHeard(new Event.BodyLost(JEEP));
        assertAt(3.5, 65, 5.25, steve.seat().orElseThrow().position());
    }

    @Test
    void aRiderWhoIsTeleportedAfterLosingTheSeatIsNotFetchedBack() {
        seatSteve();
        server.otherPlugin().remove(steve.seat().orElseThrow());
        steve.teleport(world, 20, 64, 20);
        server.tick();

        assertDismounted(false);
        assertAt(20, 64, 20, steve.position());
    }

    @Test
    void aRiderWhoseSeatCannotBeRebuiltIsSetDown() {
        seatSteve();
        server.otherPlugin().cancelSpawns(entity -> true);
        server.otherPlugin().remove(steve.seat().orElseThrow());
        server.tick();

        assertDismounted(false);
        assertAt(3, 64, 3, steve.position());
    }

    @Test
    void aDriverWhoQuitsIsSetDownBeforeHeIsSaved() {
        seatSteve();
        steve.fall(30);
        steve.quit();

        assertHeard(new Event.PlayerLeft(steve.id()));
        assertFalse(steve.wasSavedInSeat());
        assertSeatIsGone();
        assertAt(3, 64, 3, server.join("Steve").position());
        assertEquals(0, steve.fallDistance());
    }

    @Test
    void hidingTheVehicleSetsItsRiderDown() {
        seatSteve();
        order(new Order.Hide(JEEP));

        assertHeard(new Event.Dismounted(steve.id(), false));
        assertAt(3, 64, 3, steve.position());
        assertEquals(List.of(), world.entities());
    }

    @Test
    void publishedImmunitiesProtectRidersOnly() {
        order(new Order.Publish(List.of(), List.of(), Map.of(), List.of("SUFFOCATION"), 0.5, 18, List.of()));
        assertTrue(steve.hurt(EntityDamageEvent.DamageCause.SUFFOCATION));

        seatSteve();
        assertFalse(steve.hurt(EntityDamageEvent.DamageCause.SUFFOCATION));
        assertTrue(steve.hurt(EntityDamageEvent.DamageCause.LAVA));
    }

    private void assertDismounted(boolean teleportRefused) {
        assertEquals(List.of(new Event.Dismounted(steve.id(), teleportRefused)), core.heard(Event.Dismounted.class));
        assertSeatIsGone();
    }

    private void assertSeatIsGone() {
        assertEquals(Optional.empty(), steve.seat());
        assertEquals(BODY_ENTITIES, world.entities().size());
    }
}
