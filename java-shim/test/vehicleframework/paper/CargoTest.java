package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.testserver.TestInventory;
import vehicleframework.testserver.TestItem;
import vehicleframework.testserver.TestWorld;
import vehicleframework.testserver.Version;
import vehicleframework.testserver.Window;

class CargoTest extends CargoFixture {
    @Test
    void viewersShareOneInventoryAndATicksChangesAreOneReport() {
        order(open(steve, diamonds(64)));
        takeHalf(steve);
        order(open(alex, diamonds(64)));
        assertHeard(changed(diamonds(32)));

        steve.closeMenu();
        takeHalf(alex);
        takeHalf(alex);
        server.tick(3);
        assertHeard(changed(diamonds(8)));

        alex.window().takeOut("diamond");
        alex.quit();
        server.tick();
        assertEquals(List.of(changed(Map.of())), core.heard(Event.CargoChanged.class));
    }

    @Test
    void aStackThatGrowsInPlaceIsReported() {
        steve.wield("diamond", 5);
        order(open(steve, diamonds(10)));
        steve.window().putIn("diamond");
        server.tick();

        assertHeard(changed(diamonds(15)));
    }

    @Test
    void openingItAgainOrClosingMenusChangesNothing() {
        order(open(steve, diamonds(64)));
        Window window = steve.window();
        order(open(steve, 9, List.of(), Map.of()), new Order.CloseMenu(steve.id()));

        assertSame(window, steve.window());
        assertEquals(64, window.chest().count("diamond"));
        assertHeard();
    }

    @Test
    void closingForOnePlayerKeepsItHeldAndReturnsTheCursor() {
        order(open(steve, diamonds(64)), open(alex, diamonds(64)));
        steve.window().rightClick(0);
        order(new Order.CloseCargo(JEEP, steve.id()));
        assertEquals(Optional.empty(), steve.screen().menu());
        assertEquals(32, steve.inventory().count("diamond"));

        order(open(steve, diamonds(64)));
        assertSame(alex.window().chest(), steve.window().chest());
    }

    @Test
    void afterClosingForAllTheCoresCopyCountsFromTheNextFrame() {
        order(open(steve, diamonds(64)));
        takeHalf(steve);
        order(closeForAll(), open(alex, diamonds(64)));
        assertEquals(32, alex.window().chest().count("diamond"));

        takeHalf(alex);
        core.heard();
        order(closeForAll());
        assertHeard(changed(diamonds(16)));

        order(open(alex, diamonds(5)));
        assertEquals(5, alex.window().chest().count("diamond"));
    }

    @Test
    void withoutACoreWindowsCloseAndItsLastOrdersFindTheTruth() {
        order(open(steve, diamonds(64)));
        takeHalf(steve);
        core.status = new Core.Status("restarting", "");
        server.tick();
        assertEquals(Optional.empty(), steve.screen().menu());
        assertHeard(changed(diamonds(32)));

        order(open(alex, diamonds(64)));
        assertEquals(Optional.empty(), alex.screen().menu());
        order(spill(diamonds(64)));
        assertEquals(32, onTheGround("diamond"));
    }

    @Test
    void aNewEpochClosesReportsAndLetsGo() {
        order(open(steve, diamonds(64)));
        takeHalf(steve);
        core.beginEpoch();
        server.tick();
        assertEquals(Optional.empty(), steve.screen().menu());
        assertEquals(List.of(changed(diamonds(32))), core.heard(Event.CargoChanged.class));

        order(open(steve, diamonds(7)));
        assertEquals(7, steve.window().chest().count("diamond"));
    }

    @Test
    void theLastChangeIsReportedBeforeTheCoreStops() {
        order(open(steve, diamonds(64)));
        steve.window().rightClick(0);
        server.disablePlugin();

        assertHeard(changed(diamonds(32)));
        assertEquals(32, steve.inventory().count("diamond"));
    }

    @Test
    void theLastChangeIsReportedBeforeItsWorldUnloads() {
        TestWorld nether = server.loadWorld("nether");
        steve.teleport(nether, 0, 64, 0);
        order(open(steve, diamonds(64)));
        core.heard();
        takeHalf(steve);
        steve.teleport(world, 0, 64, 0);
        nether.unload();

        assertHeard(changed(diamonds(32)), new Event.WorldUnloaded("nether"));
        assertEquals(Optional.empty(), steve.screen().menu());
    }

    @ParameterizedTest
    @EnumSource(names = {"PAPER_26_3", "SPIGOT_1_21_4"})
    void anItemKeepsAllOfItsData(Version version) {
        startOn(version);
        order(new Order.GiveItem(steve.id(), new Item("coal", "fuel:petrol", "§6Petrol", List.of("§7Full")), 3));
        TestItem petrol = steve.inventory().items().get(0).clone();
        Map<Integer, String> stored = store("coal");
        assertTrue(stored.get(0).startsWith(version == Version.PAPER_26_3 ? "paper:" : "bukkit:"));

        startOn(Version.PAPER_26_3);
        order(open(steve, stored));
        assertEquals(Map.of(0, petrol), steve.window().chest().items());
    }

    @Test
    void anUnreadableStackStaysInItsSlotAndIsReportedUnchanged() {
        Map<Integer, String> unreadable = Map.of(0, stack("diamond", 3), 1, "bukkit:AAAA", 2, "{id:stone}");
        startOn(Version.SPIGOT_1_21_4);
        steve.wield("coal", 1);
        order(open(steve, unreadable));
        assertFalse(steve.window().click(0));
        assertFalse(steve.window().shiftClick(1));
        assertFalse(steve.window().swapWithHotbar(2, 0));
        steve.window().putIn("coal");
        server.tick();

        Map<Integer, String> reported = new HashMap<>(core.heard(Event.CargoChanged.class).getFirst().stacks());
        assertTrue(reported.remove(3).startsWith("bukkit:"));
        assertEquals(unreadable, reported);
        assertEquals(3, server.log().warnings().size());
    }

    @Test
    void aSortingPluginLosesNoUnreadableStackAndAddsNoBlocker() {
        order(open(steve, 5, null, Map.of(0, "damaged", 1, stack("diamond", 9))));
        TestInventory chest = steve.window().chest();
        TestItem blocker = chest.items().get(0);
        chest.setItem(0, chest.items().get(1));
        chest.setItem(1, blocker);
        server.tick();

        assertHeard(changed(Map.of(0, stack("diamond", 9), 54, "damaged")));
    }

    @Test
    void aContainerThatShrinksWhileHeldKeepsWhatItHas() {
        steve.wield("coal", 4);
        order(open(steve, Map.of(60, stack("stone", 1))));
        steve.window().swapWithHotbar(20, 0);
        order(open(alex, 9, null, Map.of()));

        assertEquals(Optional.empty(), steve.screen().menu());
        assertEquals(TestItem.of("coal", 4), alex.window().chest().items().get(20));
        assertHeard(changed(Map.of(20, stack("coal", 4), 60, stack("stone", 1))));
    }

    private Map<Integer, String> store(String material) {
        order(open(steve, Map.of()));
        steve.window().putIn(material);
        order(closeForAll());
        return core.heard(Event.CargoChanged.class).getLast().stacks();
    }
}
