package vehicleframework.paper;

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

/** Chest windows whose items are buttons: nothing goes in, and nothing comes out. */
final class Menus {
    private record Menu(Player viewer, Map<Integer, String> actions) { }

    private final Server server;
    private final Items items;
    private final Reporter reporter;
    private final Tables tables;
    private final Map<Inventory, Menu> open = new HashMap<>();

    Menus(Server server, Items items, Reporter reporter, Tables tables, Listeners listeners) {
        this.server = server;
        this.items = items;
        this.reporter = reporter;
        this.tables = tables;
        listeners.interceptAll(InventoryClickEvent.class, this::click);
        listeners.intercept(InventoryDragEvent.class, drag -> drag.setCancelled(open.containsKey(drag.getInventory())));
        listeners.observe(InventoryCloseEvent.class, close -> open.remove(close.getInventory()));
    }

    void open(Order.OpenMenu order) {
        Player player = server.getPlayer(order.player());
        if (player == null) {
            return;
        }
        Inventory inventory = server.createInventory(null, order.rows() * 9, order.title());
        Map<Integer, String> actions = new HashMap<>();
        for (Order.Button button : order.buttons()) {
            inventory.setItem(button.slot(), items.create(button.item()));
            actions.put(button.slot(), button.action());
        }
        if (player.openInventory(inventory) != null) {
            open.put(inventory, new Menu(player, actions));
        }
    }

    /** Leaves alone any window that is not one of these menus. */
    void close(UUID player) {
        viewers().stream().filter(viewer -> viewer.getUniqueId().equals(player)).forEach(Player::closeInventory);
    }

    void closeAll() {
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
