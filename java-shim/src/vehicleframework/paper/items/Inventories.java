package vehicleframework.paper.items;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.logging.Logger;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import vehicleframework.bridge.Values.Heap;
import vehicleframework.paper.base.Places;

/** Changes what players carry by a tally. */
public record Inventories(StackCodec codec, Receipts receipts, Heaps heaps, Logger log) {
    /** What does not fit goes on to the ground by a transfer of its own, so that it is as safe there. */
    void apply(Player player, Tally change) {
        change.counts().stream().filter(count -> count.amount() < 0).forEach(count -> remove(player, count));
        List<ItemStack> fallen = new ArrayList<>();
        change.counts().forEach(count -> fallen.addAll(add(player, count.kind(), count.amount())));
        if (!fallen.isEmpty()) {
            Tally loss = new Tally();
            fallen.forEach(loss::lose);
            receipts.issue(player, loss);
            List<String> stacks = fallen.stream().flatMap(stack -> codec.write(stack).stream()).toList();
            heaps.spill(new Heap(UUID.randomUUID().toString(), Places.place(player.getLocation()), stacks));
        }
    }

    /** Returns what does not fit. Respawning would empty a dead player's inventory, so nothing fits there. */
    static List<ItemStack> add(Player player, ItemStack kind, int amount) {
        List<ItemStack> left = new ArrayList<>();
        for (int owed = amount; owed > 0; owed -= kind.getMaxStackSize()) {
            ItemStack stack = kind.clone();
            stack.setAmount(Math.min(owed, kind.getMaxStackSize()));
            left.addAll(player.isDead() ? List.of(stack) : player.getInventory().addItem(stack).values());
        }
        return left;
    }

    private void remove(Player player, Tally.Count count) {
        PlayerInventory inventory = player.getInventory();
        ItemStack[] stacks = inventory.getContents();
        int owed = -count.amount();
        for (int slot = 0; slot < stacks.length && owed > 0; slot++) {
            if (count.kind().isSimilar(stacks[slot])) {
                ItemStack rest = stacks[slot].clone();
                int left = Math.max(0, rest.getAmount() - owed);
                owed -= rest.getAmount() - left;
                rest.setAmount(left);
                inventory.setItem(slot, left == 0 ? null : rest);
            }
        }
        if (owed > 0) {
            log.warning("After a crash, " + player.getName() + " should give up " + owed + " of " + count.kind()
                    + ", and does not have them.");
        }
    }
}
