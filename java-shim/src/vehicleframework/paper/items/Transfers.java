package vehicleframework.paper.items;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.bridge.Values.Move;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Reporter;

/** Moves items into and out of players' inventories. */
public final class Transfers {
    /** A transfer is repeated only within moments, by the core that follows a dead one. */
    public static final int REMEMBERED = 4096;

    private final Server server;
    private final Items items;
    private final OwedItems owed;
    private final StackCodec codec;
    private final Receipts receipts;
    private final Inventories inventories;
    private final Reporter reporter;
    private final LinkedHashSet<String> seen = new LinkedHashSet<>();

    public Transfers(Plugin plugin, Items items, Inventories inventories, Reporter reporter, Listeners listeners) {
        server = plugin.getServer();
        owed = new OwedItems(plugin);
        codec = inventories.codec();
        receipts = inventories.receipts();
        this.items = items;
        this.inventories = inventories;
        this.reporter = reporter;
        listeners.observeJoins(player -> {
            payDebts(player);
            receipts.describe(player).ifPresent(reporter::report);
        });
        server.getOnlinePlayers().forEach(this::payDebts);
    }

    public List<Event.ReceiptsFound> describeAll() {
        return server.getOnlinePlayers().stream().flatMap(player -> receipts.describe(player).stream()).toList();
    }

    public void give(Order.GiveItem order) {
        Player player = server.getPlayer(order.player());
        if (player == null) {
            owed.add(order);
        } else {
            give(player, order);
        }
    }

    public void move(Order.MoveItems order) {
        Player player = server.getPlayer(order.player());
        if (player == null) {
            return;
        }
        Map<String, List<Move>> held = receipts.read(player);
        Tally change = new Tally();
        order.transfers().forEach((transfer, moves) -> {
            if (held.putIfAbsent(transfer, moves) == null) {
                count(change, moves, 1);
            }
        });
        order.undo().stream().map(held::remove).filter(Objects::nonNull).forEach(moves -> count(change, moves, -1));
        receipts.write(player, held);
        inventories.apply(player, change);
    }

    public void take(Order.TakeItem order) {
        if (!isNew(order.transfer())) {
            return;
        }
        boolean taken = againstReceipt(order.player(), held -> takeFromHand(held, order.item())).isPresent();
        reporter.report(new Event.ItemTaken(order.transfer(), order.player(), order.purpose(), order.item(), taken));
    }

    public void take(Order.TakeStock order) {
        if (!isNew(order.transfer())) {
            return;
        }
        Optional<Item> taken =
                againstReceipt(order.player(), held -> new Stock(items, held).take(order.choices(), order.amount()));
        reporter.report(new Event.StockTaken(order.player(), order.purpose(), taken.orElse(null), order.amount()));
    }

    public void save(Order.SavePlayer order) {
        Player player = server.getPlayer(order.player());
        if (player != null) {
            Map<String, List<Move>> held = receipts.read(player);
            List<String> finished = order.transfers().stream().filter(held::containsKey).toList();
            finished.forEach(transfer -> held.put(transfer, List.of()));
            receipts.write(player, held);
            player.saveData();
            reporter.report(new Event.PlayerSaved(order.player(), finished));
        }
    }

    private void count(Tally tally, List<Move> moves, int sign) {
        for (Move move : moves) {
            Optional.ofNullable(move.item()).map(items::create).or(() -> codec.read(move.stack()))
                    .ifPresent(kind -> tally.add(kind, sign * move.amount()));
        }
    }

    private Optional<Item> againstReceipt(UUID id, Function<PlayerInventory, Optional<Item>> taking) {
        Player player = server.getPlayer(id);
        if (player == null) {
            return Optional.empty();
        }
        List<ItemStack> before =
                Stream.of(player.getInventory().getContents()).map(each -> each == null ? null : each.clone()).toList();
        Optional<Item> taken = taking.apply(player.getInventory());
        ItemStack[] after = player.getInventory().getContents();
        Tally change = new Tally();
        IntStream.range(0, after.length)
                .filter(slot -> !Objects.equals(before.get(slot), after[slot]))
                .forEach(slot -> change.lose(before.get(slot)).gain(after[slot]));
        receipts.issue(player, change);
        return taken;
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

    private void give(Player player, Order.GiveItem order) {
        Inventories.add(player, items.create(order.item()), order.amount())
                .forEach(fallen -> player.getWorld().dropItem(player.getLocation(), fallen));
    }

    private Optional<Item> takeFromHand(PlayerInventory inventory, Item wanted) {
        ItemStack stack = inventory.getItemInMainHand();
        if (!items.matches(stack, wanted)) {
            return Optional.empty();
        }
        stack.setAmount(stack.getAmount() - 1);
        inventory.setItemInMainHand(stack.getAmount() == 0 ? null : stack);
        return Optional.of(wanted);
    }
}
