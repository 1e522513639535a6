package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.testserver.TestInventory;

class MenusTest extends ShimFixture {
    private static final int OWN_SLOT = 20;

    @BeforeEach
    void openSeatMenu() {
        order(menu("sit driver"));
    }

    @Test
    void aMenuShowsItsButtons() {
        TestInventory menu = steve.screen().menu().orElseThrow();

        assertEquals("Seats", menu.title());
        assertEquals(Set.of(4), menu.items().keySet());
        assertEquals("§aDriver", menu.items().get(4).name());
        assertEquals(List.of("§7Free"), menu.items().get(4).lore());
    }

    @Test
    void onlyAButtonIsReportedAndNoItemMoves() {
        assertFalse(steve.clickMenu(4));
        assertFalse(steve.clickMenu(0));
        assertFalse(steve.clickMenu(OWN_SLOT));
        assertFalse(steve.window().drag(0, 1));
        assertFalse(steve.window().doubleClick(4));
        assertHeard(new Event.MenuClicked(steve.id(), "sit driver", List.of(), List.of()));
    }

    @Test
    void aMenuThatReplacesAnotherIsGuardedToo() {
        order(menu("sit rear"));

        assertFalse(steve.clickMenu(4));
        assertHeard(new Event.MenuClicked(steve.id(), "sit rear", List.of(), List.of()));
    }

    @Test
    void otherWindowsAreNeitherGuardedNorClosed() {
        steve.entity().openInventory(server.join("Alex").inventory());
        order(new Order.CloseMenu(steve.id()));

        assertTrue(steve.clickMenu(4));
    }

    @Test
    void aMenuClosesWhenOrdered() {
        order(new Order.CloseMenu(steve.id()));

        assertEquals(Optional.empty(), steve.screen().menu());
    }

    @Test
    void aMenuClosesWithThePlugin() {
        server.disablePlugin();

        assertEquals(Optional.empty(), steve.screen().menu());
    }

    @Test
    void anUpdateChangesOnlyAnOpenMenuOfItsTitle() {
        TestInventory window = steve.screen().menu().orElseThrow();
        order(update("Seats", 2), update("Repairs", 3));
        steve.clickMenu(2);

        assertEquals(Optional.of(window), steve.screen().menu());
        assertEquals(Set.of(2), window.items().keySet());
        assertEquals("updated", core.heard(Event.MenuClicked.class).getFirst().action());

        steve.closeMenu();
        order(update("Seats", 2));
        assertEquals(Optional.empty(), steve.screen().menu());
    }

    private Order update(String title, int slot) {
        Order.Button button = new Order.Button(slot, new Item("saddle", null, null, List.of()), "updated");
        return new Order.OpenMenu(steve.id(), title, 1, List.of(button), true);
    }

    private Order menu(String action) {
        Order.Button button = new Order.Button(4, new Item("saddle", null, "§aDriver", List.of("§7Free")), action);
        return new Order.OpenMenu(steve.id(), "Seats", 1, List.of(button), false);
    }
}
