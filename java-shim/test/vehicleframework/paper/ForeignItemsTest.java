package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.testserver.MockPlugin;
import vehicleframework.testserver.Plugins;
import vehicleframework.testserver.TestItem;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.Workshop;

class ForeignItemsTest extends CargoFixture {
    private static final TestItem GENUINE_FUEL = TestItem.of("blaze_rod", 1).named("Rocket fuel");
    private static final Item FUEL = new Item("paper", "m.utils.fuel", "Fuel", List.of());
    private static final Item TRACK = new Item("paper", "ia.rails:track", null, List.of());

    /** A mock of MMOItems' main class, which has one item. */
    public static class MmoItems extends MockPlugin {
        public static String getTypeName(ItemStack stack) {
            return GENUINE_FUEL.name().equals(((TestItem) stack).name()) ? "UTILS" : null;
        }

        public static String getID(ItemStack stack) {
            return getTypeName(stack) == null ? "" : "FUEL";
        }

        public ItemStack getItem(String type, String id) {
            return type.equals("UTILS") && id.equals("FUEL") ? GENUINE_FUEL : null;
        }
    }

    @Test
    void aPathMakesTheGenuineItemWhichReadsBackAsThatPath() {
        installBoth();
        order(new Order.GiveItem(steve.id(), FUEL, 2), new Order.GiveItem(alex.id(), TRACK, 1));

        assertEquals(Map.of(0, TestItem.of("blaze_rod", 2).named("Rocket fuel")), steve.inventory().items());
        assertEquals(new Item("blaze_rod", "m.utils.fuel", "Rocket fuel", List.of()), click(steve).item());
        assertEquals(new Item("stick", "ia.rails:track", "rails:track", List.of()), click(alex).item());
        assertEquals(1, GENUINE_FUEL.getAmount());
    }

    @Test
    void aPathIsTakenAndAllowedWhateverItsMaterial() {
        installBoth();
        order(new Order.GiveItem(steve.id(), FUEL, 3), new Order.GiveItem(alex.id(), TRACK, 1));
        order(new Order.TakeItem("as a rod", steve.id(), "", plain("blaze_rod")),
                new Order.TakeItem("as fuel", steve.id(), "", FUEL),
                open(steve, 9, List.of(FUEL), Map.of()), open(alex, 9, List.of(FUEL), Map.of()));

        assertEquals(List.of(false, true),
                core.heard(Event.ItemTaken.class).stream().map(Event.ItemTaken::taken).toList());
        assertTrue(steve.window().putIn("blaze_rod"));
        assertFalse(alex.window().putIn("stick"));
    }

    @Test
    void aGenuineItemIsLeftToItsOwnPlugin() {
        installBoth();
        order(new Order.GiveItem(steve.id(), FUEL, 1));

        assertTrue(steve.rightClickAir());
        assertTrue(new Workshop(world).burns(GENUINE_FUEL));
        assertHeard();
        assertEquals(List.of(), click(steve).tags());
    }

    @Test
    void whatNoPluginMakesIsATaggedStandIn() {
        Item unknown = new Item("paper", "m.utils.oil", null, List.of());
        order(new Order.GiveItem(steve.id(), FUEL, 1));
        installBoth();
        order(new Order.GiveItem(alex.id(), unknown, 1));

        assertEquals(FUEL, click(steve).item());
        assertEquals(unknown, click(alex).item());
        assertEquals(List.of(), server.log().warnings());
    }

    @Test
    void aPluginWithAnotherApiCostsOneWarning() {
        Plugins.of(world).install("MMOItems", new MockPlugin() { });
        order(new Order.GiveItem(steve.id(), FUEL, 1));
        alex.wield("coal", 1);

        assertEquals(FUEL, click(steve).item());
        assertEquals(plain("coal"), click(alex).item());
        assertEquals(1, server.log().warnings().size());
    }

    private void installBoth() {
        Plugins.of(world).install("MMOItems", new MmoItems());
        Plugins.of(world).install("ItemsAdder", new MockPlugin() { });
    }

    private Event.VehicleClicked click(TestPlayer player) {
        showJeep();
        player.rightClick(hitbox());
        return core.heard(Event.VehicleClicked.class).getFirst();
    }
}
