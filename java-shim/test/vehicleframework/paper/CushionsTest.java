package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.stage.Cushions;
import vehicleframework.testserver.Footing;

class CushionsTest extends ShimFixture {
    private static final Vec BESIDE = new Vec(5, 150, 3);

    @BeforeEach
    void flyAt150() {
        takeOff();
    }

    @Test
    void aCushionedDismountSparesOneFallAndNoOtherDamage() {
        order(new Order.Dismount(steve.id(), BESIDE, true));
        assertTrue(steve.hurt(DamageCause.LAVA));
        assertOneFallIsSpared();
    }

    @Test
    void aJumpHurts() {
        order(new Order.Dismount(steve.id(), BESIDE, false));
        assertTrue(steve.land());
    }

    @Test
    void hidingTheVehicleSparesTheFall() {
        order(new Order.Hide(JEEP));
        assertOneFallIsSpared();
    }

    @Test
    void aSeatThatCannotBeRebuiltSparesTheFall() {
        server.otherPlugin().cancelSpawns(entity -> true);
        server.otherPlugin().remove(steve.seat().orElseThrow());
        assertOneFallIsSpared();
    }

    @Test
    void beingTakenOffByAnotherPluginSparesTheFall() {
        steve.entity().leaveVehicle();
        assertOneFallIsSpared();
    }

    @Test
    void theFallIsSparedHoweverOftenHeQuitsOnTheWayDown() {
        for (int visit = 0; visit < 2; visit++) {
            steve.quit();
            server.tick(2 * Cushions.SETTLING_TICKS);
            server.join("Steve");
        }
        assertOneFallIsSpared();
    }

    @Test
    void theFallIsSparedAfterARestart() {
        server.restart().join("Steve");
        assertOneFallIsSpared();
    }

    @Test
    void theFallIsSparedAfterThePluginIsEnabledAgain() {
        server.disablePlugin();
        server.enablePlugin();
        assertOneFallIsSpared();
    }

    @Test
    void theFallIsSparedAfterACrashEvenIfTheSeatWasOnceRebuilt() {
        server.otherPlugin().remove(steve.seat().orElseThrow());
        server.tick();
        steve.save();
        server.crashAndRestart().join("Steve");
        assertOneFallIsSpared();
    }

    @Test
    void aCrashAfterTouchdownLeavesNoCushion() {
        order(new Order.Capture(steve.id(), List.of(), false, false));
        steve.save();
        server.crashAndRestart().join("Steve");
        assertTrue(steve.land());
    }

    @Test
    void aTeleportOutOfTheSeatLeavesNoCushionEvenForTheNextVisit() {
        steve.teleport(world, 0, 200, 0);
        server.tick();
        steve.quit();
        assertTrue(server.join("Steve").land());
    }

    @Test
    void aTeleportDuringTheFallTakesTheCushion() {
        order(new Order.Hide(JEEP));
        steve.teleport(world, 0, 200, 0);
        assertTrue(steve.land());
    }

    @ParameterizedTest
    @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
    void aFallThatEndsSoftlyCannotBeKeptForLater(Footing footing) {
        order(new Order.Hide(JEEP));
        steve.setFooting(footing);
        server.tick(Cushions.SETTLING_TICKS + 1);
        steve.setFooting(Footing.NONE);
        assertTrue(steve.land());
    }

    @Test
    void aClientThatStillClaimsTheGroundAtFirstKeepsItsCushion() {
        order(new Order.Hide(JEEP));
        steve.setFooting(Footing.GROUND);
        server.tick(Cushions.SETTLING_TICKS);
        steve.setFooting(Footing.NONE);
        assertOneFallIsSpared();
    }

    @Test
    void aReturningPilotIsSeatedFromFarBelowAndBesideAndThenJumpsAtHisOwnRisk() {
        steve.quit();
        server.join("Steve").walkTo(50, 70, -40);
        order(steveTakesTheWheel());
        assertAt(3.5, 150.4, 3.25, steve.position());

        order(new Order.Dismount(steve.id(), BESIDE, false));
        assertTrue(steve.land());
    }

    private void assertOneFallIsSpared() {
        server.tick(100);
        assertEquals(Optional.empty(), steve.seat());
        assertEquals(150, steve.position().y(), 1.01);
        assertFalse(steve.land());
        steve.fall(30);
        assertTrue(steve.land());
    }
}
