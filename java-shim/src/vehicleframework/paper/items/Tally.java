package vehicleframework.paper.items;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.inventory.ItemStack;

/** Gains and losses of items, in which those of one kind cancel out. */
final class Tally {
    /** {@code kind} is a single item. */
    record Count(ItemStack kind, int amount) { }

    private final List<Count> counts = new ArrayList<>();

    Tally gain(ItemStack stack) {
        return Items.isEmpty(stack) ? this : add(stack, stack.getAmount());
    }

    Tally lose(ItemStack stack) {
        return Items.isEmpty(stack) ? this : add(stack, -stack.getAmount());
    }

    Tally add(ItemStack stack, int amount) {
        for (int index = 0; index < counts.size(); index++) {
            Count count = counts.get(index);
            if (count.kind().isSimilar(stack)) {
                counts.set(index, new Count(count.kind(), count.amount() + amount));
                return this;
            }
        }
        ItemStack kind = stack.clone();
        kind.setAmount(1);
        counts.add(new Count(kind, amount));
        return this;
    }

    List<Count> counts() {
        return counts.stream().filter(count -> count.amount() != 0).toList();
    }
}
