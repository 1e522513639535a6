package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.paper.items.Transfers;
import vehicleframework.testserver.DroppedItem;

class ItemsTest extends ShimFixture {
    private static final Item PETROL = new Item("coal", "fuel:petrol", "§6Petrol", List.of("§7100 litres"));

    @Test
    void aGivenItemReadsBackWithItsTagNameAndLore() {
        order(new Order.GiveItem(steve.id(), PETROL, 2));

        assertEquals(PETROL, itemThatSteveClicksWith());
    }

    @Test
    void aTicketThatTheJavaPluginStampedIsStillATicket() {
        steve.wield("paper", 1);
        ItemStack paper = steve.inventory().getItemInMainHand();
        ItemMeta meta = paper.getItemMeta();
        meta.getPersistentDataContainer()
                .set(NamespacedKey.fromString("vehicleframework:ticket_id"), PersistentDataType.STRING, "7");
        paper.setItemMeta(meta);
        steve.inventory().setItemInMainHand(paper);

        assertEquals("ticket:7", itemThatSteveClicksWith().tag());
    }

    @Test
    void clicksCarryEachTagInTheInventoryOnce() {
        order(new Order.GiveItem(steve.id(), new Item("paper", "ticket:7", null, List.of()), 1));
        steve.swapHands();
        steve.wield("stone", 1);
        order(new Order.GiveItem(steve.id(), PETROL, 100));
        showJeep();
        steve.sneakClick(hitbox());
        Event.VehicleClicked click = core.heard(Event.VehicleClicked.class).getFirst();
        order(new Order.OpenMenu(steve.id(), "Seats", 1, List.of(new Order.Button(0, PETROL, "sit")), false));
        steve.clickMenu(0);

        assertTrue(click.sneaking());
        assertEquals(List.of("fuel:petrol", "ticket:7"), click.tags());
        assertHeard(new Event.MenuClicked(steve.id(), "sit", List.of(), click.tags()));
    }

    @Test
    void whatDoesNotFitFallsInProperStacks() {
        order(new Order.GiveItem(steve.id(), PETROL, 37 * 64 + 5));

        assertEquals(36 * 64, steve.inventory().count("coal"));
        assertEquals(List.of(64, 5),
                world.entities(DroppedItem.class).stream().map(dropped -> dropped.stack().getAmount()).toList());
    }

    @Test
    void aPlayerWhoHasLeftGetsTheItemsOnceOnReturningEvenAfterARestart() {
        steve.quit();
        order(new Order.GiveItem(steve.id(), PETROL, 2), new Order.GiveItem(steve.id(), PETROL, 3));
        server.restart().join("Steve").quit();
        server.join("Steve");

        assertEquals(5, steve.inventory().count("coal"));
        assertEquals(PETROL, itemThatSteveClicksWith());
    }

    @Test
    void aDeadPlayersItemFallsWhereHeDied() {
        steve.die();
        order(new Order.GiveItem(steve.id(), PETROL, 1));

        assertEquals(Map.of(), steve.inventory().items());
        assertEquals(1, world.entities(DroppedItem.class).size());
    }

    @Test
    void anUnknownMaterialWarnsOnceAndItsSubstituteStillCounts() {
        Item unknown = new Item("no_such_item", null, null, List.of());
        order(new Order.GiveItem(steve.id(), unknown, 1), new Order.GiveItem(steve.id(), unknown, 1));

        assertEquals(2, steve.inventory().count("paper"));
        assertEquals(1, server.log().warnings().size());
        assertEquals(unknown, itemThatSteveClicksWith());
    }

    @Test
    void aTaggedItemCannotBeUsedAsItsMaterial() {
        order(new Order.GiveItem(steve.id(), new Item("lava_bucket", "fuel:diesel", null, List.of()), 1));
        assertFalse(steve.rightClickBlock(1, 63, 1));

        steve.wield("lava_bucket", 1);
        assertTrue(steve.rightClickBlock(1, 63, 1));
    }

    @Test
    void aTransferTakesOneItemOnceEvenAcrossCores() {
        order(new Order.GiveItem(steve.id(), PETROL, 3), take("first"), take("first"));
        assertEquals(List.of(taken("first", true)), core.heard(Event.ItemTaken.class));

        core.beginEpoch();
        order(take("first"));
        assertEquals(List.of(), core.heard(Event.ItemTaken.class));
        assertEquals(2, steve.inventory().count("coal"));
    }

    @Test
    void theLastItemLeavesAnEmptyHand() {
        order(new Order.GiveItem(steve.id(), PETROL, 1), take("first"), take("second"));

        assertEquals(List.of(taken("first", true), taken("second", false)), core.heard(Event.ItemTaken.class));
        assertEquals(Map.of(), steve.inventory().items());
    }

    @Test
    void nothingIsTakenWithoutTheTagOrWithoutThePlayer() {
        steve.wield("coal", 5);
        order(take("untagged"));
        steve.quit();
        order(take("absent"));

        assertEquals(List.of(taken("untagged", false), taken("absent", false)), core.heard(Event.ItemTaken.class));
        assertEquals(5, steve.inventory().count("coal"));
    }

    @Test
    void onlyTheOldestTransferIsForgotten() {
        order(IntStream.rangeClosed(0, Transfers.REMEMBERED)
                .mapToObj(number -> take(Integer.toString(number)))
                .toArray(Order[]::new));
        core.heard();
        order(take("1"), take("0"));

        assertHeard(taken("0", false));
    }

    @Test
    void aPlayerIsSavedWhenOrdered() {
        Order save = new Order.SavePlayer(steve.id(), List.of());
        assertEquals(1, server.calls().during(() -> order(save)).get("saveData"));
    }

    private Item itemThatSteveClicksWith() {
        showJeep();
        steve.rightClick(hitbox());
        return core.heard(Event.VehicleClicked.class).getFirst().item();
    }

    private Order take(String transfer) {
        return new Order.TakeItem(transfer, steve.id(), "refuel", PETROL);
    }

    private Event taken(String transfer, boolean taken) {
        return new Event.ItemTaken(transfer, steve.id(), "refuel", PETROL, taken);
    }
}
