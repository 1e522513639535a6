package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.testserver.TestItem;
import vehicleframework.testserver.Window;

class CargoGuardTest extends CargoFixture {
    private static final List<Item> ONLY_COAL = List.of(plain("coal"));

    /** The ways to move the stack in the main hand into a window's slot 1. */
    enum Way {
        CLICK(window -> pickUp(window).click(1)),
        RIGHT_CLICK(window -> pickUp(window).rightClick(1)),
        DRAG(window -> pickUp(window).drag(1, window.ownSlot(5))),
        SHIFT_CLICK(window -> window.shiftClick(window.ownSlot(0))),
        NUMBER_KEY(window -> window.swapWithHotbar(1, 0)),
        OFF_HAND(window -> window.swapWithOffHand(window.ownSlot(0)) && window.swapWithOffHand(1));

        final Predicate<Window> gesture;

        Way(Predicate<Window> gesture) {
            this.gesture = gesture;
        }

        static Window pickUp(Window window) {
            assertTrue(window.click(window.ownSlot(0)));
            return window;
        }
    }

    @ParameterizedTest
    @EnumSource
    void onlyWhatIsAllowedGoesIn(Way way) {
        steve.wield("dirt", 8);
        alex.wield("coal", 8);
        order(open(steve, 9, ONLY_COAL, Map.of()), open(alex, 9, ONLY_COAL, Map.of()));

        assertFalse(way.gesture.test(steve.window()));
        assertTrue(way.gesture.test(alex.window()));
        assertEquals(List.of("coal"),
                steve.window().chest().items().values().stream().map(TestItem::material).toList());
    }

    @ParameterizedTest
    @EnumSource
    void nothingGoesIntoASpareSlotEvenJustAfterItIsEmptied(Way way) {
        steve.wield("coal", 8);
        order(open(steve, 1, null, Map.of(0, stack("stone", 1), 1, stack("diamond", 2))));
        assertTrue(steve.window().takeOut("diamond"));
        way.gesture.test(steve.window());
        server.tick();

        assertHeard(changed(Map.of(0, stack("stone", 1))));
        assertEquals(8, steve.window().chest().count("gray_stained_glass_pane"));
    }

    @Test
    void aBlankCannotBeTaken() {
        order(open(steve, 5, null, Map.of()));
        Window window = steve.window();

        assertEquals(Set.of(5, 6, 7, 8), window.chest().items().keySet());
        assertFalse(window.click(5) || window.shiftClick(6));
        assertFalse(window.swapWithHotbar(7, 0) || window.swapWithOffHand(8));
    }

    @Test
    void whatIsNotAllowedCanStillBeTakenOut() {
        String dirt = stack("dirt", 2);
        order(open(steve, 9, ONLY_COAL, Map.of(0, dirt, 1, dirt, 2, dirt, 3, dirt, 4, dirt)));
        Window window = steve.window();

        assertTrue(window.swapWithOffHand(0) && window.swapWithHotbar(1, 0) && window.click(2));
        assertTrue(window.shiftClick(3) && window.doubleClick(2));
        server.tick();
        assertHeard(changed(Map.of()));
    }

    @Test
    void anAllowedBundleCannotBeUnpackedIntoIt() {
        steve.wield("red_bundle", 1);
        order(open(steve, 9, List.of(plain("red_bundle")), Map.of()));

        assertFalse(Way.RIGHT_CLICK.gesture.test(steve.window()));
        assertTrue(steve.window().click(1));
    }

    @Test
    void aTaggedItemIsNotItsMaterial() {
        order(new Order.GiveItem(steve.id(), new Item("coal", "fuel:petrol", null, List.of()), 1),
                open(steve, 9, ONLY_COAL, Map.of()));

        assertFalse(steve.window().putIn("coal"));
    }

    @Test
    void aStackThatTheServerCannotWriteStaysOut() {
        steve.wield("coal", 120);
        order(open(steve, Map.of()));

        assertFalse(steve.window().swapWithHotbar(0, 0));
    }
}
