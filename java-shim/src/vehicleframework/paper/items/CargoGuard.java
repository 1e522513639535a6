package vehicleframework.paper.items;

import java.util.Optional;
import java.util.function.Function;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import vehicleframework.paper.base.Listeners;

/** Refuses each click and drag that would put in what a container does not take, or move what blocks a slot. */
record CargoGuard(Function<Inventory, Optional<Container>> containers) {
    void listen(Listeners listeners) {
        listeners.intercept(InventoryClickEvent.class, click -> containers.apply(click.getInventory())
                .ifPresent(container -> click.setCancelled(!permits(container, click))));
        listeners.intercept(InventoryDragEvent.class, drag -> containers.apply(drag.getInventory())
                .ifPresent(container -> drag.setCancelled(!permits(container, drag))));
    }

    private static boolean permits(Container container, InventoryClickEvent click) {
        ItemStack clicked = click.getCurrentItem();
        if (container.hasSlot(click.getRawSlot())) {
            ItemStack incoming = incoming(click);
            return !container.isBlocker(clicked) && (Items.isEmpty(incoming)
                    || !container.isSpare(click.getRawSlot()) && container.accepts(incoming)
                            && !(container.isChoosy() && unpacksBundle(click)));
        }
        if (!isShifted(click) || Items.isEmpty(clicked)) {
            return true;
        }
        container.blockSpareSlots(); // One may have been emptied in this very tick.
        return container.accepts(clicked);
    }

    private static boolean permits(Container container, InventoryDragEvent drag) {
        return drag.getRawSlots().stream().noneMatch(container::hasSlot)
                || drag.getRawSlots().stream().noneMatch(container::isSpare) && container.accepts(drag.getOldCursor());
    }

    /** What a click on one of the container's slots may put there. */
    private static ItemStack incoming(InventoryClickEvent click) {
        if (click.getClick() == ClickType.NUMBER_KEY) {
            return click.getWhoClicked().getInventory().getItem(click.getHotbarButton());
        } else if (click.getClick() == ClickType.SWAP_OFFHAND) {
            return click.getWhoClicked().getInventory().getItemInOffHand();
        }
        return isShifted(click) || click.getClick() == ClickType.DOUBLE_CLICK ? null : click.getCursor();
    }

    private static boolean isShifted(InventoryClickEvent click) {
        return click.getClick() == ClickType.SHIFT_LEFT || click.getClick() == ClickType.SHIFT_RIGHT;
    }

    /** That puts in whatever is in the bundle. */
    private static boolean unpacksBundle(InventoryClickEvent click) {
        return click.getClick() == ClickType.RIGHT && click.getCursor().getType().getKey().getKey().endsWith("bundle");
    }
}
