package vehicleframework.paper;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerJoinEvent;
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
    private final OwedItems owed;
    private final Reporter reporter;
    private final LinkedHashSet<String> seen = new LinkedHashSet<>();

    Transfers(Server server, Items items, OwedItems owed, Reporter reporter, Listeners listeners) {
        this.server = server;
        this.items = items;
        this.owed = owed;
        this.reporter = reporter;
        listeners.observe(PlayerJoinEvent.class, event -> payDebts(event.getPlayer()));
        server.getOnlinePlayers().forEach(this::payDebts);
    }

    void give(Order.GiveItem order) {
        Player player = server.getPlayer(order.player());
        if (player == null) {
            owed.add(order);
        } else {
            give(player, order);
        }
    }

    void take(Order.TakeItem order) {
        if (!isNew(order.transfer())) {
            return;
        }
        Player player = server.getPlayer(order.player());
        boolean taken = player != null && takeFromHand(player.getInventory(), order.item(), 1);
        reporter.report(new Event.ItemTaken(order.transfer(), order.player(), order.purpose(), order.item(), taken));
    }

    void take(Order.TakeStock order) {
        if (!isNew(order.transfer())) {
            return;
        }
        Optional<Item> taken = Optional.ofNullable(server.getPlayer(order.player()))
                .flatMap(player -> new Stock(items, player.getInventory()).take(order.choices(), order.amount()));
        reporter.report(new Event.StockTaken(order.player(), order.purpose(), taken.orElse(null), order.amount()));
    }

    void save(UUID id) {
        Player player = server.getPlayer(id);
        if (player != null) {
            player.saveData();
        }
    }

    private boolean isNew(String transfer) {
        boolean added = seen.add(transfer);
        if (seen.size() > REMEMBERED) {
            seen.removeFirst();
        }
        return added;
    }

    private void payDebts(Player player) {
        owed.take(player.getUniqueId()).forEach(order -> give(player, order));
    }

    /** Respawning would empty a dead player's inventory, so theirs falls beside what they dropped. */
    private void give(Player player, Order.GiveItem order) {
        int left = order.amount();
        while (left > 0) {
            ItemStack stack = items.create(order.item());
            stack.setAmount(Math.min(left, stack.getMaxStackSize()));
            left -= stack.getAmount();
            for (ItemStack fallen : player.isDead() ? List.of(stack) : player.getInventory().addItem(stack).values()) {
                player.getWorld().dropItem(player.getLocation(), fallen);
            }
        }
    }

    /** All of the amount, or nothing. */
    private boolean takeFromHand(PlayerInventory inventory, Item wanted, int amount) {
        ItemStack stack = inventory.getItemInMainHand();
        if (!items.matches(stack, wanted) || stack.getAmount() < amount) {
            return false;
        }
        stack.setAmount(stack.getAmount() - amount);
        inventory.setItemInMainHand(stack.getAmount() == 0 ? null : stack);
        return true;
    }
}
