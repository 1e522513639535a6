package vehicleframework.paper.items;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import vehicleframework.bridge.Values.Item;

/** All that a player carries, as a supply of ammunition. */
record Stock(Items items, PlayerInventory inventory) {
    /** Takes all of the amount of one choice, or nothing. The choice in the main hand is tried first. */
    Optional<Item> take(List<Item> choices, int amount) {
        ItemStack held = inventory.getItemInMainHand();
        Stream<Item> inHand = choices.stream().filter(choice -> items.exactly(choice).test(held));
        for (Item choice : Stream.concat(inHand, choices.stream()).distinct().toList()) {
            List<Integer> slots = slotsWith(items.exactly(choice));
            if (slots.stream().mapToInt(slot -> inventory.getItem(slot).getAmount()).sum() >= amount) {
                remove(slots, amount);
                return Optional.of(choice);
            }
        }
        return Optional.empty();
    }

    private List<Integer> slotsWith(Predicate<ItemStack> wanted) {
        ItemStack[] stacks = inventory.getContents();
        return IntStream.concat(IntStream.of(inventory.getHeldItemSlot()), IntStream.range(0, stacks.length))
                .distinct()
                .filter(slot -> wanted.test(stacks[slot]))
                .boxed()
                .toList();
    }

    private void remove(List<Integer> slots, int amount) {
        int owed = amount;
        for (int slot : slots) {
            ItemStack stack = inventory.getItem(slot);
            int taken = Math.min(owed, stack.getAmount());
            owed -= taken;
            stack.setAmount(stack.getAmount() - taken);
            inventory.setItem(slot, stack.getAmount() == 0 ? null : stack);
        }
    }
}
