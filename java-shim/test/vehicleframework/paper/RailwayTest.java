package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.bukkit.GameMode;
import org.bukkit.event.EventPriority;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Item;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.track.RailDisplays;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.MockPlugin;
import vehicleframework.testserver.Plugins;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestDisplay;
import vehicleframework.testserver.TestItem;
import vehicleframework.testserver.TestParticle;

class RailwayTest extends ShimFixture {
    private static final Item SHOVEL = plain("iron_shovel");
    private static final Order TOOLS = new Order.SetTrackTools(SHOVEL, List.of(plain("iron_pickaxe")), plain("rail"));
    private static final Column HOME = new Column(0, 0);
    private static final Vec MIDDLE = new Vec(8, 64.5, 8);
    private static final Order.RailBox BED = new Order.RailBox("gravel", new Vec(-1, -0.5, -1.5), new Vec(2, 0.5, 3));

    @Test
    void aVanillaToolOnlyDigsUnlessItsHolderSneaks() {
        order(TOOLS);
        steve.wield("iron_shovel", 1);

        assertTrue(steve.leftClickBlock(2, 63, 3));
        assertTrue(steve.rightClickBlock(2, 63, 3));
        assertEquals(List.of(), clicks());
    }

    @Test
    void aSneakingClickIsReportedWithTheGroundAndTheStock() {
        sneakWith("iron_shovel");
        steve.inventory().setItem(5, TestItem.of("rail", 40));
        steve.inventory().setItem(6, TestItem.of("rail", 2));
        steve.inventory().setItem(7, TestItem.of("rail", 9).named("Heirloom"));
        world.setBlock(2, 64, 3, "stone_slab");
        steve.look(90, 45);

        assertFalse(steve.rightClickBlock(2, 64, 3));
        steve.leftClickBlock(2, 64, 3);
        assertEquals(List.of(new Event.TrackClicked(steve.id(), false, SHOVEL, "world", new Vec(0.5, 65.62, 0.5),
                90, 45, new Vec(2.5, 64.5, 3.5), false, 42, List.of())), clicks());
    }

    @Test
    void markingAStartStopsDiggingOnlyInCreative() {
        sneakWith("iron_shovel");
        assertTrue(steve.leftClickBlock(2, 63, 3));
        world.bodyOf(steve).setGameMode(GameMode.CREATIVE);
        assertFalse(steve.leftClickBlock(2, 63, 3));
        steve.wield("iron_pickaxe", 1);
        assertTrue(steve.leftClickBlock(2, 63, 3));

        assertEquals(List.of(false, true), clicks().stream().map(Event.TrackClicked::creative).toList());
    }

    @Test
    void aClickThatAnotherPluginDeniesIsNotReported() {
        sneakWith("iron_pickaxe");
        server.otherPlugin().cancel(PlayerInteractEvent.class, EventPriority.NORMAL, click -> true);
        steve.rightClickBlock(2, 63, 3);

        assertEquals(List.of(), clicks());
    }

    @Test
    void aPunchIsReportedOnlyNearRails() {
        order(TOOLS);
        steve.leftClickBlock(2, 63, 3);
        assertEquals(List.of(), clicks());

        order(drawing(piece(MIDDLE, UPRIGHT, null)));
        assertTrue(steve.leftClickBlock(2, 63, 3));
        assertEquals(1, clicks().size());
    }

    @Test
    void theSwingOfADropIsNoPunch() {
        order(TOOLS, drawing(piece(MIDDLE, UPRIGHT, null)));
        server.otherPlugin().raise(new PlayerDropItemEvent(steve.entity()));
        server.otherPlugin().raise(
                new PlayerInteractEvent(steve.entity(), Action.LEFT_CLICK_AIR, null, EquipmentSlot.HAND, null));

        assertEquals(List.of(), clicks());
    }

    @Test
    void aWatchedChunkIsReportedAsItLoadsAndItsRailsGoWhenItUnloads() {
        Column far = new Column(100, 0);
        order(new Order.WatchRails("world", List.of(HOME, far)), drawing(piece(MIDDLE, UPRIGHT, null)));
        assertEquals(List.of(new Event.RailChunkChanged("world", HOME, true)),
                core.heard(Event.RailChunkChanged.class));

        steve.walkTo(1600, 64, 0);
        server.tick(RailDisplays.RESPAWN_TICKS * 4);
        assertEquals(List.of(new Event.RailChunkChanged("world", far, true),
                new Event.RailChunkChanged("world", HOME, false)), core.heard(Event.RailChunkChanged.class));
        order(drawing(piece(MIDDLE, UPRIGHT, null)));
        assertEquals(List.of(), displays());
    }

    @Test
    void aNewDrawingKeepsWhatItRepeatsAndTurnsALever() {
        Vec outside = new Vec(17, 64.5, 8);
        order(drawing(piece(MIDDLE, UPRIGHT, null), piece(outside, UPRIGHT, null)));
        TestDisplay lever = displays().getLast();
        assertAt(16, 64, 6.5, lever.drawnAt(0, 0, 0));

        order(drawing(piece(outside, TURNED_LEFT, null)));
        assertEquals(List.of(lever), displays());
        assertAt(15.5, 64, 9, lever.drawnAt(0, 0, 0));
        assertEquals(20, lever.turnSmoothing());
        assertTrue(lever.position().x() < 16);
    }

    @Test
    void railsCostNoCallsWhileNothingChanges() {
        Map<String, Integer> without = server.calls().during(() -> server.tick(100));
        order(new Order.WatchRails("world", List.of(HOME)), drawing(piece(MIDDLE, UPRIGHT, null)));

        assertEquals(without, server.calls().during(() -> server.tick(100)));
    }

    @Test
    void anItemModelGivesWayToBlocksWhileItsPluginIsAbsent() {
        Order drawing = drawing(piece(MIDDLE, UPRIGHT, new Item("firework_star", "ia.rails:track", null, List.of())));
        order(drawing);
        assertEquals("minecraft:gravel", displays().getFirst().block());

        Plugins.of(world).install("ItemsAdder", new MockPlugin() { });
        order(drawing(), drawing);
        assertEquals(List.of("rails:track"), displays().stream().map(display -> display.item().name()).toList());
    }

    @Test
    void railsOutlastACoreAndComeBackWhenRemovedButNotAfterThePlugin() {
        order(drawing(piece(MIDDLE, UPRIGHT, null)));
        core.beginEpoch();
        server.otherPlugin().remove(displays().getFirst());
        server.tick(RailDisplays.RESPAWN_TICKS + 1);
        assertEquals(1, displays().size());

        server.disablePlugin();
        assertEquals(List.of(), displays());
    }

    @Test
    void noBlockIsPlacedInTheKeepOutEvenInTheNextChunk() {
        order(new Order.DrawRails("world", HOME, List.of(), List.of(new Cell(-1, 64, 2)), 3));
        List.of(63, 64, 66, 67).forEach(y -> steve.place(-1, y, 2, "dirt"));

        assertEquals(List.of("dirt", "air", "air", "dirt"), List.of(63, 64, 66, 67).stream()
                .map(y -> world.getBlockAt(-1, y, 2).getType().getKey().getKey()).toList());
        assertTrue(steve.screen().chatContains("too near to the track"));
    }

    @Test
    void theFirstGuardedPositionIsTheAnswer() {
        server.otherPlugin().guard(new Point(10, 0, 10), new Point(20, 99, 20), server.join("Alex"));
        Vec guarded = new Vec(12, 64, 12);
        order(new Order.AskGround("a", "world", List.of(MIDDLE), "entity_attack", steve.id()), new Order.AskGround(
                "b", "world", List.of(MIDDLE, guarded, new Vec(13, 64, 13)), "entity_attack", steve.id()));

        assertEquals(List.of(new Event.GroundAnswered("a", null), new Event.GroundAnswered("b", guarded)),
                core.heard(Event.GroundAnswered.class));
    }

    @Test
    void buildingShows() {
        Order unknown = new Order.Scatter("world", MIDDLE, "block", "no_such_block", 6, 1, 0.1);
        order(new Order.Scatter("world", MIDDLE, "block", "gravel", 6, 1, 0.1), unknown, unknown,
                new Order.SwingArm(steve.id()));

        assertEquals(List.of("block"), world.bodyOf(steve).particles().stream().map(TestParticle::name).toList());
        assertEquals(1, server.log().warnings().size());
        assertEquals(1, world.bodyOf(steve).swings());
    }

    private void sneakWith(String tool) {
        order(TOOLS);
        steve.wield(tool, 1);
        steve.hold(Key.SHIFT);
    }

    private List<Event.TrackClicked> clicks() {
        server.tick();
        return core.heard(Event.TrackClicked.class);
    }

    private List<TestDisplay> displays() {
        return world.entities(TestDisplay.class);
    }

    private static Order drawing(Order.RailPiece... pieces) {
        return new Order.DrawRails("world", HOME, List.of(pieces), List.of(), 3);
    }

    private static Order.RailPiece piece(Vec position, Rotation attitude, Item item) {
        return new Order.RailPiece(position, attitude, item, List.of(BED), 20);
    }

    private static Item plain(String material) {
        return new Item(material, null, null, List.of());
    }
}
