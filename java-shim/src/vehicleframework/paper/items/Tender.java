package vehicleframework.paper.items;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;

/** Takes one item out of a container, for a locomotive. */
record Tender(Items items, StackCodec codec) {
    /** For a container that the shim does not hold. Nothing changes here, so the answer is safe to lose or repeat. */
    Event.CargoTaken takeFromStacks(Order.TakeCargo order) {
        for (Map.Entry<Integer, String> slot : new TreeMap<>(order.stacks()).entrySet()) {
            Optional<ItemStack> found = codec.read(slot.getValue()).filter(each -> items.matches(each, order.item()));
            if (found.isPresent()) {
                ItemStack rest = lessOne(found.get());
                Optional<String> after = Optional.ofNullable(rest).flatMap(codec::write);
                if (rest == null || after.isPresent()) {
                    return answer(order, slot.getKey(), slot.getValue(), after.orElse(null));
                }
            }
        }
        return answer(order, null, null, null);
    }

    Event.CargoTaken takeFrom(Container live, Order.TakeCargo order) {
        Inventory inventory = live.inventory();
        ItemStack[] contents = inventory.getContents();
        for (int slot = 0; slot < contents.length; slot++) {
            if (!Items.isEmpty(contents[slot]) && items.matches(contents[slot], order.item())) {
                live.replace(slot, lessOne(contents[slot]));
                return answer(order, slot, null, null);
            }
        }
        return answer(order, null, null, null);
    }

    private static ItemStack lessOne(ItemStack stack) {
        if (stack.getAmount() == 1) {
            return null;
        }
        ItemStack rest = stack.clone();
        rest.setAmount(stack.getAmount() - 1);
        return rest;
    }

    private static Event.CargoTaken answer(Order.TakeCargo order, Integer slot, String before, String after) {
        return new Event.CargoTaken(order.vehicle(), order.container(), order.taker(), slot, before, after);
    }
}
