package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Move;
import vehicleframework.testserver.TestItem;

class ReceiptsTest extends CargoFixture {
    @Test
    void twoWhoClickInOneTickGetTheirOwnReceipts() {
        order(open(steve, diamonds(64)), open(alex, diamonds(64)));
        takeHalf(steve);
        takeHalf(alex);
        server.tick();

        assertEquals(List.of(List.of(steve.id(), diamond(32)), List.of(alex.id(), diamond(16))),
                core.heard(Event.ItemsMoved.class).stream().map(each -> List.of(each.player(), each.moves())).toList());
    }

    @Test
    void theStackOnTheCursorOutlastsACrashOnce() {
        order(open(steve, diamonds(64)));
        steve.window().rightClick(0);
        order(new Order.SavePlayer(steve.id(), List.of()));
        server.crashAndRestart().join("Steve").quit();

        assertEquals(32, server.join("Steve").inventory().count("diamond"));
    }

    @Test
    void aTransferIsMadeOnceAndCanBeUndoneUntilItIsFinal() {
        order(make("kept", 5), make("kept", 5), make("undone", 2));
        order(new Order.SavePlayer(steve.id(), List.of("kept", "unknown")));
        assertEquals(List.of(new Event.PlayerSaved(steve.id(), List.of("kept"))), core.heard());

        server.crashAndRestart().join("Steve");
        List<String> both = List.of("kept", "undone");
        assertEquals(List.of(new Event.ReceiptsFound(steve.id(), both)), core.heard(Event.ReceiptsFound.class));
        order(new Order.MoveItems(steve.id(), Map.of(), both));
        assertEquals(5, steve.inventory().count("diamond"));
    }

    @Test
    void withAFullInventoryOnlyTheNetGainFallsAndIsReportedAsAHeap() {
        IntStream.range(0, 36).forEach(slot -> steve.inventory().setItem(slot, TestItem.of("stone", 64)));
        order(new Order.MoveItems(steve.id(), Map.of("out", diamond(64), "in", diamond(-60)), List.of()));

        assertEquals(4, onTheGround("diamond"));
        assertEquals(List.of(stack("diamond", 4)), core.heard(Event.HeapChanged.class).getFirst().heap().stacks());
    }

    private Order make(String transfer, int diamonds) {
        return new Order.MoveItems(steve.id(), Map.of(transfer, diamond(diamonds)), List.of());
    }

    private static List<Move> diamond(int amount) {
        return List.of(new Move(amount, null, stack("diamond", 1)));
    }
}
