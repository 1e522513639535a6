package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.block.Block;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.Footing;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestItem;
import vehicleframework.testserver.TestMissile;
import vehicleframework.testserver.TestMob;
import vehicleframework.testserver.TestPlayer;

class VanillaHarmTest extends ShimFixture {
    private static final Point ALONG_Z = new Point(0, 0, 3);
    private static final Point CRATER = new Point(5, 64, 5);
    private static final Vec AT_CRATER = new Vec(5, 64, 5);

    @Test
    void aBlowCountsByWeaponAndCharge() {
        showJeep();
        steve.wield("diamond_sword", 1);
        hitbox().struckBy(steve);
        assertHeard(new Event.VehicleStruck(JEEP, steve.id(), 7));

        world.bodyOf(steve).setAttackCharge(0.5f);
        hitbox().struckBy(steve);
        assertEquals(2.8, core.heard(Event.VehicleStruck.class).getFirst().amount(), 1e-9);
    }

    @Test
    void sharpnessAndAFallAddToABlowButASprintIsNoCriticalHit() {
        showJeep();
        steve.inventory().setItemInMainHand(TestItem.of("diamond_sword", 1).enchanted(Enchantment.SHARPNESS, 5));
        hitbox().struckBy(steve);
        steve.setFooting(Footing.NONE);
        steve.fall(0.5f);
        hitbox().struckBy(steve);
        steve.hold(Key.SPRINT);
        hitbox().struckBy(steve);

        assertEquals(List.of(10.0, 13.5, 10.0),
                core.heard(Event.VehicleStruck.class).stream().map(Event.VehicleStruck::amount).toList());
    }

    /** A bow with Power V does 15, and up to 8 more when it is fully drawn. */
    @Test
    void powerAndAFullDrawAddToAnArrow() {
        showJeep();
        steve.inventory().setItemInMainHand(TestItem.of("bow", 1).enchanted(Enchantment.POWER, 5));
        world.shootBow(steve, ALONG_Z, false);
        world.shootBow(steve, ALONG_Z, true);
        world.shoot(steve, "arrow", ALONG_Z);
        server.tick(2);

        assertEquals(List.of(15.0, 19.0, 6.0),
                core.heard(Event.MissileFlew.class).stream().limit(3).map(Event.MissileFlew::amount).toList());
    }

    @Test
    void anotherPluginsExplosionIsJudgedByTheBlocksThatItBreaks() {
        List<Block> stones = List.of(world.getBlockAt(3, 64, 5), world.getBlockAt(7, 64, 5));
        world.fill(3, 64, 5, 7, 64, 5, "stone");
        world.blasts().byAnotherPlugin(CRATER, null, stones);
        world.blasts().byAnotherPlugin(CRATER, steve, stones);
        world.blasts().byAnotherPlugin(CRATER, null, List.of());
        world.blasts().rehearsed(CRATER, stones);
        world.blasts().windBurst(CRATER, stones);
        server.otherPlugin().cancel(BlockExplodeEvent.class, event -> true);
        world.blasts().byAnotherPlugin(CRATER, null, stones);
        server.tick();

        List<Event.Exploded> heard = core.heard(Event.Exploded.class);
        double power = heard.getFirst().power();
        Vec middle = new Vec(5.5, 64.5, 5.5);
        assertEquals((1.5 + 1.89) / 1.3, power, 1e-6);
        assertEquals(List.of(new Event.Exploded("world", middle, power, "block_explosion", null),
                new Event.Exploded("world", middle, power, "entity_explosion", steve.id())), heard);
    }

    @Test
    void obsidianThatAPluginHasListedDoesNotMakeAnExplosionHuge() {
        world.setBlock(5, 64, 5, "obsidian");
        world.blasts().byAnotherPlugin(CRATER, null, List.of(world.getBlockAt(5, 64, 5)));
        server.tick();

        assertEquals(2.4, core.heard(Event.Exploded.class).getFirst().power(), 0.1);
    }

    @Test
    void aRidersClickOnTheirOwnVehicleIsNoBlow() {
        seatSteve();
        hitbox().struckBy(steve);

        assertHeard(new Event.ButtonPressed(steve.id(), "LEFT_CLICK"));
    }

    @Test
    void anArrowsPathIsReportedTickByTickUpToTheWallThatStopsIt() {
        showJeep();
        world.fill(0, 64, 5, 0, 66, 5, "stone");
        TestMissile arrow = world.shoot(steve, "arrow", ALONG_Z);
        server.tick(5);

        List<Event.MissileFlew> paths = core.heard(Event.MissileFlew.class);
        assertEquals(2, paths.size());
        assertEquals(new Event.MissileFlew(arrow.id(), "world", new Vec(0.5, 65.5, 0.5), paths.get(1).start(), 6,
                steve.id()), paths.get(0));
        assertEquals(3.5, paths.get(1).start().z(), 1e-9);
        assertEquals(5, paths.get(1).end().z(), 0.2);
        assertEquals(6, paths.get(1).amount());
        assertFalse(server.calls().during(server::tick).containsKey("isInBlock"));
    }

    @Test
    void harmlessAndFarMissilesAreNotReported() {
        showJeep();
        world.shoot(steve, "snowball", ALONG_Z);
        TestPlayer alex = server.join("Alex");
        alex.walkTo(300, 64, 0);
        world.shoot(alex, "arrow", ALONG_Z);
        server.tick(3);

        assertEquals(List.of(), core.heard(Event.MissileFlew.class));
    }

    @Test
    void aRidersShotIsReportedOnlyOnceItHasLeftTheirVehicle() {
        seatSteve();
        world.shoot(steve, "arrow", ALONG_Z);
        server.tick(3);

        double bonnetsEndAndMargin = 3 + 1 + 1 + 1;
        assertEquals(bonnetsEndAndMargin, core.heard(Event.MissileFlew.class).getFirst().start().z(), 0.25);
    }

    @Test
    void aStoppedArrowIsGone() {
        showJeep();
        TestMissile arrow = world.shoot(steve, "arrow", ALONG_Z);
        server.tick(2);
        core.heard();

        order(new Order.StopMissile(arrow.id(), new Vec(0.5, 65.5, 2)), new Order.StopMissile(steve.id(), AT_CRATER));

        assertFalse(arrow.exists());
        assertHeard();
    }

    @Test
    void aStoppedTridentDropsWhereItHitAndHurtsNobody() {
        showJeep();
        TestMissile trident = world.shoot(steve, "trident", ALONG_Z);
        server.tick(2);
        assertEquals(8, core.heard(Event.MissileFlew.class).getFirst().amount());
        TestMob cow = world.spawnMob("cow", new Point(0.5, 64, 2));

        order(new Order.StopMissile(trident.id(), new Vec(0.5, 65.5, 2)));

        assertTrue(trident.exists());
        assertAt(0.5, 65.5, 2, trident.position());
        assertEquals(20, cow.health());
        assertHeard();
    }

    @Test
    void explosionsComeWithTheirPowerAndThePlayerBehindThem() {
        world.blasts().bed(5, 64, 5, steve);
        world.blasts().tnt(CRATER, steve);
        world.blasts().tnt(CRATER);
        world.blasts().crystal(CRATER, steve);
        world.blasts().windCharge(CRATER);
        server.tick();

        assertHeard(new Event.Exploded("world", new Vec(5.5, 64.5, 5.5), 5, "block_explosion", steve.id()),
                new Event.Exploded("world", AT_CRATER, 4, "block_explosion", steve.id()),
                new Event.Exploded("world", AT_CRATER, 4, "block_explosion", null),
                new Event.Exploded("world", AT_CRATER, 6, "entity_explosion", steve.id()));
    }

    @Test
    void aCreeperCountsEvenWhereMobsBreakNoBlocks() {
        world.blasts().setMobsBreakBlocks(false);
        world.blasts().creeper(CRATER, true);
        server.tick(2);

        assertHeard(new Event.Exploded("world", AT_CRATER, 6, "entity_explosion", null));
    }

    @Test
    void aCancelledExplosionIsNotReported() {
        server.otherPlugin().cancel(ExplosionPrimeEvent.class, event -> event.getRadius() == 3);
        server.otherPlugin().cancel(EntityExplodeEvent.class, event -> event.getEntity() instanceof TNTPrimed);
        server.otherPlugin().cancel(BlockExplodeEvent.class, event -> true);
        world.blasts().creeper(CRATER, false);
        world.blasts().tnt(CRATER);
        world.blasts().bed(5, 64, 5, steve);
        server.tick();

        assertHeard();
    }
}
