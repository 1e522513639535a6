package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestEntity;
import vehicleframework.testserver.TestMissile;
import vehicleframework.testserver.TestMob;
import vehicleframework.testserver.TestShulker;

class DecksTest extends ShimFixture {
    private static final Order.Cube BOW = new Order.Cube(new Vec(0.3, 64.2, 4.1), 2);
    private static final Order.Cube STERN = new Order.Cube(new Vec(3.3, 64.2, 1.1), 0.5);

    @BeforeEach
    void show() {
        showJeep();
    }

    @Test
    void cubesStandExactlyWhereTheyAreOrdered() {
        order(deck(BOW, STERN));
        server.tick();

        assertAt(0.3, 64.2, 4.1, cubes().getFirst().position());
        assertTrue(cubes().getFirst().bears(new Point(1, 66.2, 4)));
        assertEquals(List.of(2.0, 0.5), cubes().stream().map(TestShulker::side).toList());
        assertTrue(cubes().stream().allMatch(cube -> cube.isInert() && !cube.isPersistent()));
    }

    @Test
    void aNewDeckKeepsTheCubesThatItShares() {
        int bare = world.entities().size();
        order(deck(BOW, STERN));
        TestShulker bow = cubes().getFirst();

        order(deck(BOW));
        assertEquals(List.of(bow), cubes());

        order(deck());
        assertEquals(bare, world.entities().size());
    }

    @Test
    void clicksAndBlowsCountForTheVehicleAndArrowsFlyThrough() {
        order(deck(BOW));
        TestShulker bow = cubes().getFirst();
        steve.wield("iron_sword", 1);

        assertFalse(bow.clickedBy(steve));
        assertEquals(JEEP, core.heard(Event.VehicleClicked.class).getFirst().vehicle());
        bow.struckBy(steve);
        assertHeard(new Event.VehicleStruck(JEEP, steve.id(), 6, 1, 0, false));
        TestMissile arrow = world.shoot(steve, "arrow", new Point(0, 0, 3));
        server.tick(3);

        assertAt(0.5, 65.5, 9.5, arrow.position());
        assertEquals(20, bow.health());
    }

    @Test
    void aCubeDrawsNoGolemAndDropsNothing() {
        order(deck(BOW));
        List<ItemStack> drops = new ArrayList<>(List.of(steve.inventory().getItemInMainHand()));
        TestMob golem = world.spawnMob("iron_golem", new Point(0, 64, 0));

        server.otherPlugin().raise(new EntityDeathEvent(cubes().getFirst(), drops));

        assertEquals(List.of(), drops);
        assertFalse(server.otherPlugin().raise(new EntityTargetEvent(golem, cubes().getFirst())));
    }

    @Test
    void aRemovedCubeHarmsNothingElseAndComesBackWithTheNextDeck() {
        order(deck(BOW, STERN));
        server.otherPlugin().remove(cubes().getFirst());
        server.tick();
        assertEquals(1, cubes().size());
        assertHeard();

        order(deck(BOW, STERN));
        assertEquals(2, cubes().size());
    }

    @Test
    void aRefusedCubeLeavesNothingBehind() {
        List<TestEntity> bare = world.entities();
        server.otherPlugin().cancelSpawns(TestShulker.class::isInstance);
        order(deck(BOW));
        server.otherPlugin().stopCancelling();
        world.makePeaceful();
        order(deck(STERN));

        assertEquals(bare, world.entities());
        assertHeard();
    }

    @Test
    void decksEndWithTheEpochAndWithThePlugin() {
        order(deck(BOW));
        core.beginEpoch();
        server.tick();
        assertEquals(List.of(), cubes());

        order(deck(BOW));
        server.disablePlugin();
        assertEquals(List.of(), world.entities());
    }

    private List<TestShulker> cubes() {
        return world.entities(TestShulker.class);
    }

    private static Order deck(Order.Cube... cubes) {
        return new Order.SetDeck(JEEP, "world", List.of(cubes));
    }
}
