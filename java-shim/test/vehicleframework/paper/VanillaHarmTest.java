package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.block.Block;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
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
    private static final Event.Arrow PLAIN_ARROW = new Event.Arrow(3, 2, 0, false);
    private static final Point CRATER = new Point(5, 64, 5);
    private static final Vec AT_CRATER = new Vec(5, 64, 5);

    @Test
    void aBlowComesWithItsWeaponAndCharge() {
        showJeep();
        steve.wield("diamond_sword", 1);
        hitbox().struckBy(steve);
        assertHeard(new Event.VehicleStruck(JEEP, steve.id(), 7, 1, 0, false));

        world.bodyOf(steve).setAttackCharge(0.5f);
        hitbox().struckBy(steve);
        assertHeard(new Event.VehicleStruck(JEEP, steve.id(), 7, 0.5, 0, false));
    }

    @Test
    void aBlowComesWithSharpnessAndAFallThatIsNoSprint() {
        showJeep();
        steve.inventory().setItemInMainHand(TestItem.of("diamond_sword", 1).enchanted(Enchantment.SHARPNESS, 5));
        hitbox().struckBy(steve);
        steve.setFooting(Footing.NONE);
        steve.fall(0.5f);
        hitbox().struckBy(steve);
        steve.hold(Key.SPRINT);
        hitbox().struckBy(steve);

        assertEquals(Stream.of(false, true, false)
                .map(falling -> new Event.VehicleStruck(JEEP, steve.id(), 7, 1, 5, falling)).toList(),
                core.heard(Event.VehicleStruck.class));
    }

    @Test
    void anArrowComesWithItsBowsPowerAndDraw() {
        showJeep();
        steve.inventory().setItemInMainHand(TestItem.of("bow", 1).enchanted(Enchantment.POWER, 5));
        world.shootBow(steve, ALONG_Z, false);
        world.shootBow(steve, ALONG_Z, true);
        world.shoot(steve, "arrow", ALONG_Z);
        server.tick(2);

        assertEquals(List.of(new Event.Arrow(3, 2, 5, false), new Event.Arrow(3, 2, 5, true), PLAIN_ARROW),
                core.heard(Event.MissileFlew.class).stream().limit(3).map(Event.MissileFlew::arrow).toList());
    }

    @Test
    void anotherPluginsExplosionComesWithTheBlocksThatItBreaks() {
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

        List<Cell> cells = List.of(new Cell(3, 64, 5), new Cell(7, 64, 5));
        List<Double> resistances = List.of(6.0, 6.0);
        Vec atSteve = new Vec(0.5, 64, 0.5);
        assertEquals(List.of(
                new Event.BlocksBlown("world", new Vec(5.5, 64.5, 5.5), cells, resistances, "block_explosion", null),
                new Event.BlocksBlown("world", atSteve, cells, resistances, "entity_explosion", steve.id())),
                core.heard(Event.BlocksBlown.class));
    }

    @Test
    void ofAGreatManyBlocksAnEvenSampleComes() {
        world.blasts().byAnotherPlugin(CRATER, null, IntStream.range(0, 3000)
                .mapToObj(index -> world.getBlockAt(index % 10, 63 - index / 100, index / 10 % 10)).toList());
        server.tick();

        List<Cell> cells = core.heard(Event.BlocksBlown.class).getFirst().cells();
        assertEquals(List.of(1000, 63, 34), List.of(cells.size(), cells.getFirst().y(), cells.getLast().y()));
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
        assertEquals(new Event.MissileFlew(arrow.id(), "world", new Vec(0.5, 65.5, 0.5), paths.get(1).start(),
                "arrow", PLAIN_ARROW, steve.id()), paths.get(0));
        assertEquals(3.5, paths.get(1).start().z(), 1e-9);
        assertEquals(5, paths.get(1).end().z(), 0.2);
        assertEquals(3, paths.get(1).arrow().speed(), 0.1);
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
    void aKindThatTheCoreHasNamedIsReported() {
        showJeep();
        order(new Order.Publish(List.of(), List.of(), Map.of(), List.of(), 1, 1, List.of("snowball")));
        world.shoot(steve, "snowball", ALONG_Z);
        server.tick(3);

        assertEquals("snowball", core.heard(Event.MissileFlew.class).getFirst().kind());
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
        Event.MissileFlew path = core.heard(Event.MissileFlew.class).getFirst();
        assertEquals("trident", path.kind());
        assertNull(path.arrow());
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
