package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.gunnery.Debris;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestFallingBlock;
import vehicleframework.testserver.TestItem;
import vehicleframework.testserver.Version;

/** A shell lands at x = 4, beside an area that is guarded from x = 5. */
class CratersTest extends ShimFixture {
    private static final Place IMPACT = new Place("world", new Vec(4.5, 64, 8.5), 0);
    private static final Vec UP = new Vec(0, 0.5, 0.25);

    private Map<Point, String> logged;

    @BeforeEach
    void guardTheEast() {
        world.fill(0, 63, 8, 9, 63, 8, "dirt");
        server.otherPlugin().guard(new Point(5, 0, 0), new Point(15, 100, 15));
        logged = server.otherPlugin().logExplosions();
    }

    @Test
    void aCraterStopsAtAGuardedAreaIsLoggedAndDropsNothing() {
        order(dig(dirt(3), dirt(4), dirt(5)));

        assertEquals(List.of("air", "air", "dirt"), row(63, 3, 5));
        assertEquals(Map.of(new Point(3, 63, 8), "Steve", new Point(4, 63, 8), "Steve"), logged);
        assertEquals(List.of(), world.entities());
        assertEquals(List.of(), core.heard().stream()
                .filter(event -> event instanceof Event.Exploded || event instanceof Event.BlocksBlown).toList());
    }

    @Test
    void theAreaHoldsAgainstAShooterWhoIsOfflineOrUnknown() {
        server.join("Alex");
        steve.quit();
        order(dig(dirt(4), dirt(5)), new Order.Dig(IMPACT, null, List.of(dirt(3), dirt(6)), List.of()), ignite(2, 7));

        assertEquals(List.of("air", "air", "dirt", "dirt"), row(63, 3, 6));
        assertEquals(Map.of(new Point(3, 63, 8), "#tnt", new Point(4, 63, 8), "Steve"), logged);
        assertEquals(List.of("fire", "air"), List.of(world.blockAt(2, 64, 8), world.blockAt(7, 64, 8)));
    }

    @Test
    void aMemberMayBlastTheirOwnArea() {
        server.otherPlugin().stopCancelling();
        server.otherPlugin().guard(new Point(5, 0, 0), new Point(15, 100, 15), steve);
        order(dig(dirt(5)));

        assertEquals("air", world.blockAt(5, 63, 8));
    }

    @Test
    void aCancelledExplosionDoesNothing() {
        server.otherPlugin().cancel(EntityExplodeEvent.class, EventPriority.HIGHEST, event -> true);
        order(dig(thrown(4, true)), ignite(3));

        assertEquals(List.of("dirt", "air"), List.of(world.blockAt(4, 63, 8), world.blockAt(3, 64, 8)));
        assertEquals(List.of(), world.entities());
    }

    @Test
    void changedToughStockedAndUnloadedBlocksStay() {
        world.fill(0, 63, 8, 2, 63, 8, "stone");
        world.placeBarrel(3, 63, 8, TestItem.of("diamond", 5));
        order(dig(dirt(0), block(1, "stone", 5.9), block(2, "stone", 6), block(3, "barrel", 20), dirt(5000)));

        assertEquals(List.of("stone", "stone", "air", "barrel"), row(63, 0, 3));
        assertEquals(Set.of(new Point(2, 63, 8)), logged.keySet());
    }

    @ParameterizedTest
    @EnumSource(names = {"PAPER_1_21_4", "SPIGOT_1_21_4"})
    void whereMobsMayBreakNoBlocksThereIsOneWarningAndNoCrater(Version version) {
        startOn(version);
        world.fill(3, 63, 8, 4, 63, 8, "dirt");
        world.blasts().setMobsBreakBlocks(false);
        order(dig(dirt(3)), dig(dirt(4)));

        assertEquals(List.of("dirt", "dirt"), row(63, 3, 4));
        assertEquals(1, server.log().warnings().stream().filter(line -> line.contains("mob griefing")).count());
    }

    @ParameterizedTest
    @EnumSource(names = {"PAPER_1_21_11", "PAPER_26_3"})
    void laterServersDigWhateverMobsMayDo(Version version) {
        startOn(version);
        world.setBlock(3, 63, 8, "dirt");
        world.blasts().setMobsBreakBlocks(false);
        order(dig(dirt(3)));

        assertEquals("air", world.blockAt(3, 63, 8));
    }

    @Test
    void debrisFliesOnSpigot() {
        startOn(Version.SPIGOT_1_21_4);
        world.setBlock(4, 63, 8, "dirt");
        order(dig(thrown(4, true)));
        debris().getFirst().landIn(0, 64, 8);

        assertEquals("grass_block", world.blockAt(0, 64, 8));
    }

    @Test
    void fireIsLitOnlyInEmptyCellsThatAreNotGuarded() {
        server.otherPlugin().guard(new Point(0, 64, 8), new Point(0, 64, 8));
        world.setBlock(1, 64, 8, "short_grass");
        order(ignite(0, 1, 2, 3, 4, 5));

        assertEquals(List.of("air", "short_grass", "fire", "fire", "fire", "air"), row(64, 0, 5));
        assertEquals(Set.of("dirt"), Set.copyOf(row(63, 0, 5)));
        assertEquals(Map.of(), logged);
    }

    @Test
    void debrisSettlesOnlyIfItMayAndOnGoodGroundThatIsNotGuarded() {
        world.setBlock(1, 63, 8, "stone");
        world.fill(-4, 63, 8, -1, 63, 8, "dirt");
        order(dig(thrown(-4, true), thrown(-3, true), thrown(-2, true), thrown(-1, true), thrown(4, false)));
        logged.clear();
        List<TestFallingBlock> pieces = debris();
        assertEquals(new Point(0, 0.5, 0.25), pieces.getFirst().velocity());
        assertFalse(pieces.getFirst().hurts() || pieces.getFirst().isPersistent());

        pieces.get(0).landIn(0, 64, 8);
        pieces.get(1).landIn(1, 64, 8);
        pieces.get(2).landIn(5, 64, 8);
        pieces.get(3).landIn(3, 63, 8);
        pieces.get(4).landIn(2, 64, 8);

        assertEquals(List.of("grass_block", "air", "air", "air", "air", "air"), row(64, 0, 5));
        assertEquals("dirt", world.blockAt(0, 63, 8));
        assertEquals(List.of(), world.entities());
        assertEquals(Map.of(), logged);
    }

    @Test
    void debrisIsBoundedInNumberAndInTimeAndGoesWithThePlugin() {
        throwSixty();
        assertEquals(Debris.MOST_PER_CRATER, debris().size());
        IntStream.range(0, 5).forEach(again -> throwSixty());
        assertEquals(Debris.MOST_IN_FLIGHT, debris().size());

        server.tick(Debris.LIFE_TICKS);
        assertEquals(List.of(), debris());

        throwSixty();
        server.disablePlugin();
        assertEquals(List.of(), debris());
    }

    private void throwSixty() {
        world.fill(2, 0, 8, 2, 59, 8, "dirt");
        order(dig(IntStream.range(0, 60)
                .mapToObj(y -> new Order.CraterBlock(new Cell(2, y, 8), "dirt", 1, "dirt", UP, true))
                .toArray(Order.CraterBlock[]::new)));
    }

    private List<TestFallingBlock> debris() {
        return world.entities(TestFallingBlock.class);
    }

    private List<String> row(int y, int fromX, int toX) {
        return IntStream.rangeClosed(fromX, toX).mapToObj(x -> world.blockAt(x, y, 8)).toList();
    }

    private Order dig(Order.CraterBlock... blocks) {
        return new Order.Dig(IMPACT, steve.id(), List.of(blocks), List.of("stone"));
    }

    private Order ignite(int... xs) {
        return new Order.Ignite(IMPACT, steve.id(), IntStream.of(xs).mapToObj(x -> new Cell(x, 64, 8)).toList());
    }

    private static Order.CraterBlock dirt(int x) {
        return block(x, "dirt", 20);
    }

    private static Order.CraterBlock block(int x, String block, double resistance) {
        return new Order.CraterBlock(new Cell(x, 63, 8), block, resistance, null, UP, false);
    }

    private static Order.CraterBlock thrown(int x, boolean settles) {
        return new Order.CraterBlock(new Cell(x, 63, 8), "dirt", 1, "grass_block", UP, settles);
    }
}
