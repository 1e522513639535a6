package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bukkit.inventory.meta.ItemMeta;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.testserver.TestItem;

class StockTest extends ShimFixture {
    private static final Item ARROW = new Item("arrow", null, null, List.of());
    private static final Item FLINT = new Item("flint", null, null, List.of());
    private static final Item SHELL = new Item("arrow", "ammunition:shell", "Shell", List.of());

    @Test
    void stockIsGatheredFromEverySlotAndTheOffHand() {
        steve.wield("arrow", 3);
        steve.swapHands();
        carry(20, TestItem.of("arrow", 2));

        assertEquals(ARROW, take("1", 4, FLINT, ARROW));
        assertEquals(Map.of(), steve.inventory().items());
        assertEquals(TestItem.of("arrow", 1), steve.inventory().getItemInOffHand());
    }

    @Test
    void theHeldChoiceComesFirstAndThenTheFirstOfWhichThereIsEnough() {
        steve.wield("flint", 3);
        carry(9, TestItem.of("arrow", 3));

        assertEquals(FLINT, take("1", 2, ARROW, FLINT));
        assertEquals(ARROW, take("2", 2, FLINT, ARROW));
        assertNull(take("3", 2, FLINT, ARROW));
        assertEquals(Map.of(0, TestItem.of("flint", 1), 9, TestItem.of("arrow", 1)), steve.inventory().items());
    }

    @Test
    void aPlainChoiceTakesOnlyPlainStacksAndATaggedOneOnlyItsOwn() {
        TestItem modelled = TestItem.of("arrow", 8);
        ItemMeta meta = modelled.getItemMeta();
        meta.setCustomModelData(7);
        modelled.setItemMeta(meta);
        order(new Order.GiveItem(steve.id(), SHELL, 1));
        carry(1, TestItem.of("arrow", 8).named("Keepsake"));
        carry(2, modelled);

        assertNull(take("1", 1, ARROW));
        assertEquals(SHELL, take("2", 1, SHELL));
        assertEquals(Set.of(1, 2), steve.inventory().items().keySet());
    }

    @Test
    void aRepeatedTransferIsIgnoredAndAnAbsentPlayerHasNothing() {
        steve.wield("arrow", 3);
        take("1", 1, ARROW);
        order(new Order.TakeStock("1", steve.id(), "gun", List.of(ARROW), 1),
                new Order.TakeStock("2", JEEP, "gun", List.of(ARROW), 1));

        assertHeard(new Event.StockTaken(JEEP, "gun", null, 1));
        assertEquals(2, steve.inventory().count("arrow"));
    }

    @Test
    void aRefundThatIsOwedAtShutdownArrives() {
        core.owed.add(new Order.GiveItem(steve.id(), ARROW, 3));
        server.disablePlugin();

        assertEquals(3, steve.inventory().count("arrow"));
    }

    private void carry(int slot, TestItem stack) {
        steve.inventory().setItem(slot, stack);
    }

    private Item take(String transfer, int amount, Item... choices) {
        order(new Order.TakeStock(transfer, steve.id(), "gun", List.of(choices), amount));
        return core.heard(Event.StockTaken.class).getFirst().item();
    }
}
