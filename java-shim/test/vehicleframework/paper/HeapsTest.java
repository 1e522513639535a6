package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Heap;
import vehicleframework.bridge.Values.Move;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.items.Heaps;
import vehicleframework.testserver.DroppedItem;
import vehicleframework.testserver.TestItem;

class HeapsTest extends CargoFixture {
    private static final Place FAR = new Place("world", new Vec(800, 64, 800), 0);

    @Test
    void aLateCoreSpillsOnlyWhatThePlayerHasLeft() {
        for (int tick = 0; tick < 20; tick++) {
            steve.closeMenu();
            order(open(steve, diamonds(64)));
            if (tick == 10) {
                takeHalf(steve);
            }
        }
        steve.window().rightClick(0);
        core.heard();
        order(new Order.SpillCargo(
                "heap", JEEP, BESIDE, Map.of("boot", diamonds(64), "roof", Map.of(3, stack("coal", 5)))));

        assertEquals(Optional.empty(), steve.screen().menu());
        assertEquals(48, steve.inventory().count("diamond"));
        assertEquals(16, onTheGround("diamond"));
        assertEquals(5, onTheGround("coal"));
        assertHeard(changed(Map.of()));
    }

    @Test
    void aSpillThatFollowsACloseInOneFrameFindsTheTruth() {
        order(open(steve, diamonds(64)));
        takeHalf(steve);
        order(closeForAll(), spill(diamonds(64)));

        assertEquals(32, onTheGround("diamond"));
    }

    @Test
    void aHeapThatANewCoreOffersAgainIsNotDroppedAgain() {
        order(spill(diamonds(64)));
        steve.pickUp(world.entities(DroppedItem.class).getFirst());
        server.tick();
        order(new Order.DropHeap(heap(BESIDE, stack("diamond", 64))));

        assertEquals(0, onTheGround("diamond"));
    }

    @Test
    void whatAPlayerPicksUpIsReportedWithTheirReceipt() {
        IntStream.range(0, 36).forEach(slot -> steve.inventory().setItem(slot, TestItem.of("diamond", 63)));
        order(new Order.DropHeap(heap(BESIDE, stack("diamond", 40))));
        steve.pickUp(world.entities(DroppedItem.class).getFirst());
        server.tick();

        List<Event> heard = core.heard();
        assertEquals(List.of(new Move(36, null, stack("diamond", 1))), ((Event.ItemsMoved) heard.getFirst()).moves());
        assertEquals(new Event.HeapChanged(heap(BESIDE, stack("diamond", 4))), heard.getLast());
    }

    @Test
    void aStackThatSwallowsAnotherAndIsPartlyPickedUpInOneTickKeepsItsRest() {
        IntStream.range(0, 36).forEach(slot -> steve.inventory().setItem(slot, TestItem.of("diamond", 63)));
        order(new Order.DropHeap(heap(BESIDE, stack("diamond", 20), stack("diamond", 20))));
        List<DroppedItem> both = world.entities(DroppedItem.class);
        both.getFirst().stack().setAmount(40);
        both.getLast().remove();
        steve.pickUp(both.getFirst());
        server.tick();

        assertEquals(List.of(new Event.HeapChanged(heap(BESIDE, stack("diamond", 4)))),
                core.heard(Event.HeapChanged.class));
    }

    @Test
    void aHeapComesAndGoesWithItsChunkAndIsNeverSavedWithIt() {
        order(new Order.DropHeap(heap(FAR, stack("diamond", 64))));
        for (int visit = 0; visit < 2; visit++) {
            assertEquals(0, onTheGround("diamond"));
            steve.walkTo(800, 64, 800);
            server.tick(2);
            assertEquals(64, onTheGround("diamond"));
            steve.walkTo(0, 64, 0);
            server.tick(2);
        }
        assertEquals(List.of(), core.heard(Event.HeapChanged.class));
    }

    @Test
    void anUnreadableStackIsLoggedAndOutlastsTheRest() {
        order(new Order.DropHeap(heap(BESIDE, "paper:damaged", stack("coal", 2))));
        world.entities(DroppedItem.class).getFirst().remove();
        server.tick(3);

        assertEquals(List.of(new Event.HeapChanged(heap(BESIDE, "paper:damaged"))), core.heard());
        assertEquals(1, server.log().warnings().size());
    }

    @Test
    void anItemThatTheCoreDescribesIsDroppedAndNeverSavedWithTheWorld() {
        order(new Order.DropHeap(heap(BESIDE, "item:{\"material\":\"rail\",\"tag\":null,\"name\":null,\"lore\":[]}")));

        DroppedItem rail = world.entities(DroppedItem.class).getFirst();
        assertEquals(TestItem.of("rail", 1), rail.stack());
        assertFalse(rail.isPersistent());
    }

    @Test
    void aGreatSpillComesBitByBitAndItsRestWaitsForRoom() {
        List<String> stacks = Collections.nCopies(Heaps.MOST_LYING + 5, stack("coal", 1));
        order(new Order.DropHeap(new Heap("heap", BESIDE, stacks)));
        assertEquals(Heaps.TRIED_PER_TICK, onTheGround("coal"));
        server.tick(20);
        assertEquals(Heaps.MOST_LYING, onTheGround("coal"));

        world.entities(DroppedItem.class).forEach(DroppedItem::remove);
        server.tick(2);
        assertEquals(5, onTheGround("coal"));
    }

    private static Heap heap(Place place, String... stacks) {
        return new Heap("heap", place, List.of(stacks));
    }
}
