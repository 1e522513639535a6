package vehicleframework.paper.ui;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.inventory.Inventory;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.base.Tables;
import vehicleframework.paper.items.Items;

/** Chest windows whose items are buttons: nothing goes in, and nothing comes out. */
public final class Menus {
    private static final int COLUMNS = 9;

    private record Menu(Player viewer, String title, Map<Integer, String> actions) { }

    private final Server server;
    private final Items items;
    private final Reporter reporter;
    private final Tables tables;
    private final Map<Inventory, Menu> open = new HashMap<>();

    public Menus(Server server, Items items, Reporter reporter, Tables tables, Listeners listeners) {
        this.server = server;
        this.items = items;
        this.reporter = reporter;
        this.tables = tables;
        listeners.interceptAll(InventoryClickEvent.class, this::click);
        listeners.intercept(InventoryDragEvent.class, drag -> drag.setCancelled(open.containsKey(drag.getInventory())));
        listeners.observe(InventoryCloseEvent.class, close -> open.remove(close.getInventory()));
    }

    public void open(Order.OpenMenu order) {
        Player player = server.getPlayer(order.player());
        if (player == null) {
            return;
        }
        if (order.onlyIfOpen()) {
            open.entrySet().stream()
                    .filter(shown -> shown.getValue().viewer() == player)
                    .filter(shown -> shown.getValue().title().equals(order.title()))
                    .findAny()
                    .ifPresent(shown -> refresh(shown.getKey(), player, order));
        } else {
            show(player, order);
        }
    }

    private void show(Player player, Order.OpenMenu order) {
        Inventory inventory = server.createInventory(null, order.rows() * COLUMNS, order.title());
        Menu menu = fill(inventory, player, order);
        if (player.openInventory(inventory) != null) {
            open.put(inventory, menu);
        }
    }

    /** In the same window if it fits, which leaves the player's pointer where it is. */
    private void refresh(Inventory inventory, Player player, Order.OpenMenu order) {
        if (inventory.getContents().length == order.rows() * COLUMNS) {
            inventory.clear();
            open.put(inventory, fill(inventory, player, order));
        } else {
            show(player, order);
        }
    }

    private Menu fill(Inventory inventory, Player player, Order.OpenMenu order) {
        Map<Integer, String> actions = new HashMap<>();
        for (Order.Button button : order.buttons()) {
            inventory.setItem(button.slot(), items.create(button.item()));
            actions.put(button.slot(), button.action());
        }
        return new Menu(player, order.title(), actions);
    }

    /** Leaves alone any window that is not one of these menus. */
    public void close(UUID player) {
        viewers().stream().filter(viewer -> viewer.getUniqueId().equals(player)).forEach(Player::closeInventory);
    }

    public void closeAll() {
        viewers().forEach(Player::closeInventory);
    }

    private List<Player> viewers() {
        return open.values().stream().map(Menu::viewer).toList();
    }

    private void click(InventoryClickEvent event) {
        Menu menu = open.get(event.getInventory());
        if (menu == null) {
            return;
        }
        event.setCancelled(true);
        String action = menu.actions().get(event.getRawSlot());
        if (action != null && event.getClick() != ClickType.DOUBLE_CLICK) { // That one follows two ordinary clicks.
            Player viewer = menu.viewer();
            reporter.ask(viewer, new Event.MenuClicked(
                    viewer.getUniqueId(), action, tables.permissionsOf(viewer), items.tagsCarriedBy(viewer)));
        }
    }
}
