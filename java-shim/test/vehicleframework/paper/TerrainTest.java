package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.block.Block;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBurnEvent;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.block.BlockFadeEvent;
import org.bukkit.event.block.BlockFormEvent;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.event.block.BlockPhysicsEvent;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPistonRetractEvent;
import org.bukkit.event.block.BlockSpreadEvent;
import org.bukkit.event.block.FluidLevelChangeEvent;
import org.bukkit.event.block.LeavesDecayEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.paper.terrain.Ration;
import vehicleframework.testserver.Version;

class TerrainTest extends ShimFixture {
    private static final Cell HERE = new Cell(0, 4, 0);
    private static final Order WATCH_HERE = new Order.Watch("world", List.of(HERE));
    private static final Order UNWATCH_HERE = new Order.Unwatch("world", List.of(HERE));

    private TerrainCopy copy = new TerrainCopy();

    @ParameterizedTest
    @EnumSource(Version.class)
    void aSectionArrivesWithItsStatesAndTheirShapes(Version version) {
        startOn(version);
        world.setBlock(-3, -20, -14, "oak_slab[type=top]");
        order(new Order.Watch("world", List.of(new Cell(-1, -2, -1))));

        assertSent("SectionRead");
        assertEquals("minecraft:oak_slab[type=top]", copy.at(-3, -20, -14).name());
        assertEquals(List.of(List.of(0.0, 0.5, 0.0, 1.0, 1.0, 1.0)), copy.at(-3, -20, -14).boxes());
        assertEquals("minecraft:stone", copy.at(-14, -20, -3).name());
    }

    @Test
    void sectionsOfAnyAirAndSectionsOutsideTheWorldAreAir() {
        world.fill(0, 64, 0, 15, 79, 15, "cave_air");
        order(new Order.Watch("world", List.of(HERE, new Cell(0, 20, 0), new Cell(0, -5, 0))));

        assertSent("SectionRead", "SectionRead", "SectionRead");
        for (int y : new int[] {64, 320, -65}) {
            assertEquals("minecraft:air", copy.at(0, y, 0).name());
        }
    }

    @Test
    void watchingAgainSendsASectionOnlyIfItDiffers() {
        watchHere();
        order(WATCH_HERE);
        assertSent();

        world.setBlock(1, 64, 2, "stone");
        order(WATCH_HERE);
        assertSent("SectionRead");
        assertEquals("minecraft:stone", copy.at(1, 64, 2).name());
    }

    @Test
    void aSectionThatIsWatchedAnewIsAlwaysSent() {
        watchHere();
        order(UNWATCH_HERE, WATCH_HERE);

        assertSent("SectionRead");
    }

    @Test
    void onlyRealChangesInWatchedSectionsAreSent() {
        watchHere();
        steve.place(1, 64, 2, "oak_fence");
        steve.place(2, 64, 2, "stone");
        steve.mine(2, 64, 2);
        steve.place(20, 64, 2, "stone");

        assertSent("BlockChanged");
        assertEquals(1.5, copy.at(1, 64, 2).boxes().getFirst().get(4));

        order(WATCH_HERE);
        assertSent();
    }

    @Test
    void everyKindOfBlockEventIsFollowed() {
        watchHere();
        Block block = world.getBlockAt(5, 65, 5);
        Block beside = world.getBlockAt(5, 64, 5);
        Block far = world.getBlockAt(9, 70, 9);
        List<org.bukkit.event.Event> events = List.of(new BlockBurnEvent(block), new BlockFadeEvent(block),
                new BlockGrowEvent(block), new BlockFormEvent(block), new BlockSpreadEvent(block),
                new LeavesDecayEvent(block), new FluidLevelChangeEvent(block), new BlockPhysicsEvent(block),
                new BlockFromToEvent(far, block), new EntityChangeBlockEvent(steve.entity(), block),
                new BlockExplodeEvent(far, List.of(block)), new EntityExplodeEvent(steve.entity(), List.of(block)),
                new BlockPistonExtendEvent(far, List.of(beside)), new BlockPistonRetractEvent(beside, List.of()),
                new PlayerInteractEvent(steve.entity(), Action.RIGHT_CLICK_BLOCK, null, EquipmentSlot.HAND, beside));
        for (int index = 0; index < events.size(); index++) {
            String state = "minecraft:water[level=" + index + "]";
            server.otherPlugin().raise(events.get(index));
            world.setBlock(5, 65, 5, state);
            assertSent("BlockChanged");
            assertEquals(state, copy.at(5, 65, 5).name());
        }
    }

    @Test
    void aChangeDuringAReadingIsNotOverwrittenByIt() {
        server.holdBackgroundTasks(true);
        order(WATCH_HERE);
        steve.place(1, 64, 2, "stone");
        assertSent();

        server.holdBackgroundTasks(false);
        assertSent("SectionRead", "BlockChanged");
        assertEquals("minecraft:stone", copy.at(1, 64, 2).name());
    }

    @Test
    void aReadingWhoseNewStateHasVanishedIsMadeAgain() {
        world.setBlock(1, 64, 2, "oak_slab");
        order(WATCH_HERE);
        world.setBlock(1, 64, 2, "stone");

        assertSent("SectionRead");
        assertEquals("minecraft:stone", copy.at(1, 64, 2).name());
    }

    @Test
    void aReadingIsDroppedByAnUnwatch() {
        order(WATCH_HERE);
        order(UNWATCH_HERE);

        assertSent();
    }

    @Test
    void aNewEpochDropsReadingsAndDefinesStatesAfresh() {
        watchHere();
        world.setBlock(1, 64, 2, "stone");
        order(WATCH_HERE);
        core.beginEpoch();
        assertSent("WorldLoaded", "Resume");

        copy = new TerrainCopy();
        watchHere();
    }

    @Test
    void anUnloadDropsTheReadingAndTheSectionReturnsWithItsChunk() {
        server.holdBackgroundTasks(true);
        order(WATCH_HERE);
        steve.walkTo(500, 64, 0);
        server.tick();
        server.holdBackgroundTasks(false);
        assertSent("ChunkUnloaded");

        steve.walkTo(0, 64, 0);
        assertSent("SectionRead");
    }

    @Test
    void watchingLoadsNoChunkAndCostsNothingWhileItWaits() {
        order(new Order.Watch("world", List.of(new Cell(50, 4, 50))));

        assertNull(server.calls().during(this::assertSent).get("isChunkLoaded"));
        assertFalse(world.chunks().isLoaded(50, 50));
    }

    @Test
    void snapshotsAreSharedWithinAChunkAndSpreadOverTicks() {
        world.chunks().setViewDistance(7);
        server.tick();
        List<Cell> sections = IntStream.range(0, 450)
                .mapToObj(n -> new Cell(n % 15 - 7, 4 + n / 225, n / 15 % 15 - 7))
                .toList();
        int first = server.calls().during(() -> order(new Order.Watch("world", sections))).get("getChunkSnapshot");
        int later = server.calls().during(() -> server.tick(15)).get("getChunkSnapshot");

        assertTrue(Ration.LEAST_NEW <= first && first <= Ration.MOST_NEW, "It took " + first);
        assertEquals(225, first + later);
        assertEquals(450, core.heard(Event.SectionRead.class).size());
    }

    @Test
    void aTickTakesMoreThanItsLeastChunksOnlyWhileItsTimeLasts() {
        long[] nanos = {0};
        Ration quick = new Ration(() -> nanos[0]);
        assertEquals(128, Stream.generate(quick::takeNew).takeWhile(taken -> taken).count());

        Ration slow = new Ration(() -> nanos[0]);
        nanos[0] += 1_000_000;
        assertEquals(16, Stream.generate(slow::takeNew).takeWhile(taken -> taken).count());
        assertEquals(16, Stream.generate(slow::takeRefresh).takeWhile(taken -> taken).count());
    }

    @Test
    void newSectionsAreReadNearestFirstAndBeforeAnyRefresh() {
        watchHere();
        world.setBlock(1, 64, 2, "stone");
        List<Cell> ahead = List.of(new Cell(0, 4, -3), new Cell(0, 4, -1), new Cell(0, 4, -2));
        order(WATCH_HERE, new Order.Watch("world", ahead));
        server.tick();

        assertEquals(List.of(ahead.get(1), ahead.get(2), ahead.get(0), HERE),
                core.heard(Event.SectionRead.class).stream().map(Event.SectionRead::section).toList());
    }

    @Test
    void aSectionThatIsWatchedAgainDuringItsReadingIsReadOnceMore() {
        server.holdBackgroundTasks(true);
        order(WATCH_HERE);
        world.setBlock(1, 64, 2, "stone");
        order(WATCH_HERE);
        server.holdBackgroundTasks(false);

        assertSent("SectionRead", "SectionRead");
        assertEquals("minecraft:stone", copy.at(1, 64, 2).name());
    }

    private void watchHere() {
        order(WATCH_HERE);
        assertSent("SectionRead");
    }

    private void assertSent(String... kinds) {
        server.tick(3);
        assertEquals(List.of(kinds), copy.apply(core.heard().stream()
                .filter(event -> !(event instanceof Event.Exploded || event instanceof Event.BlocksBlown)).toList()));
    }
}
