package vehicleframework.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vehicleframework.bridge.Event.KeysChanged;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Vec;

class EventQueueTest {
    private static final UUID ADA = new UUID(0, 1);
    private static final UUID BOB = new UUID(0, 2);
    private static final UUID JEEP = new UUID(0, 3);

    private final EventQueue queue = new EventQueue();

    @Test
    void aLateCoreGetsTheNewestHeldKeysAndEveryTap() {
        assertEquals(List.of(new KeysChanged(ADA, 2, 1 | 16 | 2), new KeysChanged(BOB, 4, 4)),
                queued(new KeysChanged(ADA, 1, 1), new KeysChanged(BOB, 4, 4), new KeysChanged(ADA, 17, 16),
                        new KeysChanged(ADA, 2, 2)));
    }

    @Test
    void aLateCoreGetsTheNewestViewOfEachRide() {
        Event mounted = new Event.Mounted(ADA, JEEP, "driver");
        List<Event> views = Stream.of(0, 1, 2).<Event>map(yaw -> new Event.ViewChanged(ADA, yaw, 0)).toList();
        assertEquals(List.of(views.get(1), mounted, views.get(2)),
                queued(views.get(0), views.get(1), mounted, views.get(2)));
    }

    @Test
    void cargoReportsMergeAndGoAheadOfClicks() {
        Event click = new Event.ButtonPressed(BOB, "SWAP");
        assertEquals(List.of(cargo("boot", "newer"), cargo("roof", "other"), click),
                queued(click, cargo("boot", "older"), cargo("roof", "other"), cargo("boot", "newer")));
    }

    @Test
    void aNewCoreHearsOfCargoAfterResumingAndBeforeAnyClick() {
        Event click = new Event.ButtonPressed(BOB, "SWAP");
        Event.Resume resume = new Event.Resume(Map.of(), Map.of(), List.of());
        queue.add(cargo("boot", "newer"));
        queue.carryOver(List.of(cargo("boot", "older"), click));
        queue.prepend(List.of(seenAt(0), resume));

        assertEquals(List.of(seenAt(0), resume, cargo("boot", "newer"), click), queue.drain());
    }

    @Test
    void aJoinStaysAheadOfWhatThePlayerDidNext() {
        KeysChanged keys = new KeysChanged(ADA, 1, 1);
        Event other = new Event.PlayerLeft(BOB);
        assertEquals(List.of(seenAt(32), keys, other), queued(seenAt(0), keys, other, seenAt(16), seenAt(32)));
    }

    @Test
    void onlyTheNewestReadingOfEachSectionIsKept() {
        Event elsewhere = new Event.BlockChanged("world", new Cell(0, 64, 0), 1);
        assertEquals(List.of(read(4, "new"), read(5, "above"), elsewhere),
                queued(read(4, "old"), read(5, "above"), elsewhere, read(4, "new")));
    }

    static Stream<Event> eventsOfThePlayer() {
        return Stream.of(new Event.PlayerLeft(ADA), new Event.Mounted(ADA, JEEP, "driver"),
                new Event.Dismounted(ADA, false), click(), new Event.WorldUnloaded("world"));
    }

    @ParameterizedTest
    @MethodSource("eventsOfThePlayer")
    void keysAndPlacesDoNotMergeAcross(Event between) {
        Event[] events = {seenAt(0), new KeysChanged(ADA, 1, 1), between, seenAt(16), new KeysChanged(ADA, 0, 0)};
        assertEquals(List.of(events), queued(events));
    }

    static Stream<Event> eventsOfTheSection() {
        return Stream.of(new Event.BlockState(7, "minecraft:stone", List.of()),
                new Event.BlockChanged("world", new Cell(-1, 70, 47), 7),
                new Event.ChunkUnloaded("world", new Column(-1, 2)), new Event.WorldUnloaded("world"));
    }

    @ParameterizedTest
    @MethodSource("eventsOfTheSection")
    void sectionsDoNotMergeAcross(Event between) {
        Event[] events = {read(4, "old"), between, read(4, "new")};
        assertEquals(List.of(events), queued(events));
    }

    @Test
    void nothingMergesIntoAFrameThatHasGone() {
        queued(new KeysChanged(ADA, 1, 1));
        assertEquals(List.of(new KeysChanged(ADA, 0, 0)), queued(new KeysChanged(ADA, 0, 0)));
    }

    @Test
    void actionsAreRefusedWhileTheQueueIsFull() {
        for (int i = 0; i < EventQueue.ACTION_LIMIT; i++) {
            assertTrue(queue.offer(click()));
        }
        assertFalse(queue.offer(click()));
        assertEquals(EventQueue.ACTION_LIMIT, queue.drain().size());
        assertTrue(queue.offer(click()));
    }

    @Test
    void anActionThatTwoCoresDiedOnIsGivenUpButNeverAnOutcome() {
        Event taken = new Event.ItemTaken("1", ADA, "refuel", null, true);
        Event first = click();
        Event second = click();
        assertEquals(List.of(), queue.carryOver(List.of(first, seenAt(0), taken)));
        assertEquals(List.of(first), queue.carryOver(queued(second)));
        assertEquals(List.of(taken, second), queue.drain());
    }

    private List<Event> queued(Event... events) {
        Stream.of(events).forEach(queue::add);
        return queue.drain();
    }

    private static Event.Action click() {
        return new Event.ButtonPressed(ADA, "LEFT_CLICK");
    }

    private static Event seenAt(double x) {
        return new Event.PlayerSeen(ADA, "Ada", new Place("world", new Vec(x, 64, 0), 0), "en_us");
    }

    private static Event read(int y, String cells) {
        return new Event.SectionRead("world", new Cell(-1, y, 2), cells);
    }

    private static Event cargo(String container, String stack) {
        return new Event.CargoChanged(JEEP, container, Map.of(0, stack));
    }
}
