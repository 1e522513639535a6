package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestMob;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.Version;

class MobPicksTest extends ShimFixture {
    private static final Point NEAR = new Point(2, 64, 0);

    @Test
    void aClickOnAVehicleNamesTheMobsThatThePlayerLeadsWithinTenBlocks() {
        showJeep();
        TestMob mule = world.spawnMob("mule", new Point(9, 64, 0)).ledBy(steve).withSpeed(0.175);
        TestMob steed = world.spawnMob("horse", NEAR).ledBy(steve).mythic("WarSteed");
        world.spawnMob("horse", new Point(9, 64, 9)).ledBy(steve);
        world.spawnMob("horse", NEAR).ledBy(server.join("Alex"));
        world.spawnMob("horse", NEAR);

        steve.rightClick(hitbox());

        assertEquals(List.of(new Event.Mob(steed.id(), List.of("v.horse", "mm.warsteed"), 0.25),
                        new Event.Mob(mule.id(), List.of("v.mule"), 0.175)),
                core.heard(Event.VehicleClicked.class).getFirst().led());
    }

    @ParameterizedTest
    @EnumSource
    void aRidersPickDoesNothingElseAndOnlyOnce(Version version) {
        startOn(version);
        seatSteve();
        TestMob cow = world.spawnMob("cow", NEAR);
        order(pick());

        assertFalse(cow.clickedBy(steve));
        Event.Mob picked = new Event.Mob(cow.id(), List.of("v.cow"), 0.25);
        assertHeard(new Event.MobPicked(steve.id(), "seat", picked, List.of()));

        server.tick();
        assertTrue(cow.clickedBy(steve));
        assertEquals(List.of(), core.heard(Event.MobPicked.class));
    }

    @Test
    void theHeldItemsTurnAfterAPickIsNoButton() {
        seatSteve();
        TestMob cow = world.spawnMob("cow", NEAR);
        order(pick());
        server.otherPlugin().raise(new PlayerInteractEntityEvent(steve.entity(), cow, EquipmentSlot.HAND));
        steve.rightClickAir();

        assertEquals(List.of(), core.heard(Event.ButtonPressed.class));
    }

    @Test
    void aPickRunsOut() {
        order(pick());
        server.tick(6);

        assertTrue(world.spawnMob("cow", NEAR).clickedBy(steve));
        assertHeard();
    }

    @Test
    void guardedRiddenHeldAndOtherPeoplesMobsAreNotPicked() {
        TestPlayer alex = server.join("Alex");
        showJeep();
        TestMob ridden = world.spawnMob("horse", NEAR);
        ridden.addPassenger(alex.entity());
        TestMob held = world.spawnMob("cow", NEAR);
        server.otherPlugin().guard(new Point(-5, 0, -5), new Point(-1, 99, -1));
        order(pick(), new Order.HoldMob(held.id(), JEEP, new Vec(0, 0, 0), 10));

        List.of(ridden, held, world.spawnMob("wolf", NEAR).tamedBy(alex), world.spawnMob("cow", new Point(-2, 64, -2)))
                .forEach(mob -> mob.clickedBy(steve));
        server.otherPlugin().raise(new PlayerInteractEntityEvent(steve.entity(), alex.entity(), EquipmentSlot.HAND));
        assertEquals(List.of(), core.heard(Event.MobPicked.class));

        world.spawnMob("wolf", NEAR).tamedBy(steve).clickedBy(steve);
        assertEquals(1, core.heard(Event.MobPicked.class).size());
    }

    private Order.PickMob pick() {
        return new Order.PickMob(steve.id(), "seat", 5);
    }
}
