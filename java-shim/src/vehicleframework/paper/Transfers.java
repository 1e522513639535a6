package vehicleframework.paper;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;

/** Moves items into and out of players' inventories. */
final class Transfers {
    /** A transfer is repeated only within moments, by the core that follows a dead one. */
    static final int REMEMBERED = 4096;

    private final Server server;
    private final Items items;
    private final Reporter reporter;
    private final LinkedHashSet<String> seen = new LinkedHashSet<>();

    Transfers(Server server, Items items, Reporter reporter) {
        this.server = server;
        this.items = items;
        this.reporter = reporter;
    }

    void give(Order.GiveItem order) {
        Player player = server.getPlayer(order.player());
        int left = order.amount();
        while (player != null && left > 0) {
            ItemStack stack = items.create(order.item(), List.of());
            stack.setAmount(Math.min(left, stack.getMaxStackSize()));
            left -= stack.getAmount();
            for (ItemStack overflow : player.getInventory().addItem(stack).values()) {
                player.getWorld().dropItem(player.getLocation(), overflow);
            }
        }
    }

    void take(Order.TakeItem order) {
        if (!seen.add(order.transfer())) {
            return;
        }
        if (seen.size() > REMEMBERED) {
            seen.removeFirst();
        }
        Player player = server.getPlayer(order.player());
        boolean taken = player != null && takeOne(player.getInventory(), order.item());
        reporter.report(new Event.ItemTaken(order.transfer(), order.player(), order.vehicle(), order.item(), taken));
    }

    void save(UUID id) {
        Player player = server.getPlayer(id);
        if (player != null) {
            player.saveData();
        }
    }

    private boolean takeOne(PlayerInventory inventory, Item wanted) {
        ItemStack stack = inventory.getItemInMainHand();
        Item held = items.describe(stack);
        if (held == null || !held.material().equals(wanted.material()) || !Objects.equals(held.tag(), wanted.tag())) {
            return false;
        }
        stack.setAmount(stack.getAmount() - 1);
        inventory.setItemInMainHand(stack.getAmount() == 0 ? null : stack);
        return true;
    }
}
