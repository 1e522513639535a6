package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.DroppedItem;
import vehicleframework.testserver.TestItem;
import vehicleframework.testserver.TestPlayer;

/** Steve and Alex beside a jeep with a boot, and the stacks that a core would have stored for it. */
abstract class CargoFixture extends ShimFixture {
    static final Place BESIDE = new Place("world", new Vec(3, 64, 3), 0);

    TestPlayer alex;

    @BeforeEach
    void meetAlex() {
        alex = server.join("Alex");
        core.heard();
    }

    Order.OpenCargo open(TestPlayer player, Map<Integer, String> stacks) {
        return open(player, 27, null, stacks);
    }

    Order.OpenCargo open(TestPlayer player, int size, List<Item> allowed, Map<Integer, String> stacks) {
        return new Order.OpenCargo(player.id(), JEEP, "boot", "Boot", size, allowed, stacks);
    }

    static Order closeForAll() {
        return new Order.CloseCargo(JEEP, null);
    }

    static Order spill(Map<Integer, String> stacks) {
        return new Order.SpillCargo("heap", JEEP, BESIDE, Map.of("boot", stacks));
    }

    static String stack(String material, int amount) {
        return "paper:" + Base64.getEncoder().encodeToString(TestItem.of(material, amount).serializeAsBytes());
    }

    static Map<Integer, String> diamonds(int amount) {
        return Map.of(0, stack("diamond", amount));
    }

    static Event.CargoChanged changed(Map<Integer, String> stacks) {
        return new Event.CargoChanged(JEEP, "boot", stacks);
    }

    /** Apart from receipts and heaps, which have tests of their own. */
    @Override
    void assertHeard(Event... events) {
        assertEquals(List.of(events), core.heard().stream()
                .filter(event -> !(event instanceof Event.ItemsMoved || event instanceof Event.HeapChanged))
                .toList());
    }

    static void takeHalf(TestPlayer player) {
        player.window().rightClick(0);
        player.window().click(player.window().ownSlot(20));
    }

    static Item plain(String material) {
        return new Item(material, null, null, List.of());
    }

    int onTheGround(String material) {
        return world.entities(DroppedItem.class).stream()
                .map(DroppedItem::stack)
                .filter(stack -> stack.material().equals(material))
                .mapToInt(TestItem::getAmount)
                .sum();
    }
}
