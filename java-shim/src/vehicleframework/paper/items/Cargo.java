package vehicleframework.paper.items;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.HumanEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Heap;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Reporter;

/**
 * The containers that the shim holds. An order's stacks may be older than the last click, so it lets go of a container
 * only when every order that the core can have given without hearing of that click has been carried out.
 */
public final class Cargo {
    private record Name(UUID vehicle, String container) { }

    private final Server server;
    private final Items items;
    private final StackCodec codec;
    private final Receipts receipts;
    private final Heaps heaps;
    private final Cursors cursors;
    private final Reporter reporter;
    private final Map<Name, Container> held = new LinkedHashMap<>();
    private final Map<Inventory, Container> byWindow = new HashMap<>();
    /** Those to let go of after this tick's orders. */
    private final Set<Name> released = new HashSet<>();

    public Cargo(Plugin plugin, Items items, Inventories inventories, Reporter reporter, Listeners listeners) {
        server = plugin.getServer();
        codec = inventories.codec();
        receipts = inventories.receipts();
        heaps = inventories.heaps();
        cursors = new Cursors(plugin, codec);
        this.items = items;
        this.reporter = reporter;
        new CargoGuard(window -> Optional.ofNullable(byWindow.get(window))).listen(listeners);
        listeners.observeAll(InventoryClickEvent.class, click -> handOver(click.getInventory(), click.getWhoClicked()));
        listeners.observeAll(InventoryDragEvent.class, drag -> handOver(drag.getInventory(), drag.getWhoClicked()));
        listeners.observe(InventoryCloseEvent.class, close -> {
            if (byWindow.containsKey(close.getInventory()) && close.getPlayer() instanceof Player player) {
                byWindow.get(close.getInventory()).look();
                cursors.discard(player);
            }
        });
        listeners.observeJoins(player -> cursors.takeBack(player)
                .ifPresent(stack -> inventories.apply(player, new Tally().gain(stack))));
    }

    public void open(Order.OpenCargo order) {
        Name name = new Name(order.vehicle(), order.container());
        Player player = server.getPlayer(order.player());
        Container container = held.get(name);
        if (player == null || player.isDead() || container != null && container.isViewedBy(order.player())) {
            return;
        }
        if (container == null) {
            container = hold(name, order, order.stacks());
        } else if (!container.suits(order)) {
            container = hold(name, order, letGo(name));
        }
        released.remove(name);
        container.open(player, order.allowed());
    }

    public void take(Order.TakeCargo order) {
        Container live = held.get(new Name(order.vehicle(), order.container()));
        Tender tender = new Tender(items, codec);
        reporter.report(live == null ? tender.takeFromStacks(order) : tender.takeFrom(live, order));
    }

    public void close(Order.CloseCargo order) {
        for (Name name : namesOf(order.vehicle())) {
            held.get(name).close(order.player());
            if (order.player() == null) {
                released.add(name);
            }
        }
    }

    /** A container that was held is reported as empty, which overrides any report that the core has yet to hear. */
    public void spill(Order.SpillCargo order) {
        Map<String, Map<Integer, String>> all = new TreeMap<>(order.containers());
        for (Name name : namesOf(order.vehicle())) {
            Container container = remove(name);
            all.put(name.container(), container.empty());
            report(container);
        }
        List<String> stacks = all.values().stream().flatMap(each -> each.values().stream()).toList();
        if (!stacks.isEmpty() || !order.containers().isEmpty()) {
            heaps.spill(new Heap(order.heap(), order.place(), stacks));
        }
    }

    /** Brings every viewer's receipts and cursor up to date, so that they can be saved. */
    public void catchUp() {
        held.values().forEach(this::report);
        cursors.copy(held.values().stream().flatMap(container -> container.viewers().stream()).toList());
    }

    /** After each tick's orders. A core that is gone may have left some more, so its containers are still held. */
    public void poll() {
        if (!reporter.isCoreRunning()) {
            held.values().forEach(container -> container.close(null));
        }
        List.copyOf(released).forEach(this::letGo);
        catchUp();
        heaps.poll();
    }

    public void closeAllIn(World world) {
        held.values().stream().filter(container -> world.equals(container.world())).forEach(each -> each.close(null));
        held.values().forEach(this::report);
    }

    public void letGoOfAll() {
        List.copyOf(held.keySet()).forEach(this::letGo);
        catchUp();
    }

    private void handOver(Inventory window, HumanEntity clicker) {
        if (byWindow.containsKey(window) && clicker instanceof Player player) {
            byWindow.get(window).handTo(player);
        }
    }

    private Container hold(Name name, Order.OpenCargo order, Map<Integer, String> stacks) {
        Container container = new Container(server, items, codec, receipts, order, stacks);
        held.put(name, container);
        byWindow.put(container.inventory(), container);
        return container;
    }

    private Map<Integer, String> letGo(Name name) {
        Container container = remove(name);
        container.close(null);
        report(container);
        return container.empty();
    }

    private Container remove(Name name) {
        Container container = held.remove(name);
        byWindow.remove(container.inventory());
        released.remove(name);
        return container;
    }

    private void report(Container container) {
        container.news().ifPresent(reporter::report);
    }

    private List<Name> namesOf(UUID vehicle) {
        return held.keySet().stream().filter(name -> name.vehicle().equals(vehicle)).toList();
    }
}
