package vehicleframework.paper.items;

import java.util.Arrays;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.inventory.BrewingStandFuelEvent;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import vehicleframework.paper.base.Listeners;

/** A tagged item only looks like its material, so no recipe or machine may use it up. */
public record ItemGuard(Items items) {
    public void listen(Listeners listeners) {
        listeners.intercept(PrepareItemCraftEvent.class, this::craftByHand);
        listeners.intercept(CrafterCraftEvent.class, this::craftByMachine);
        listeners.intercept(BlockDispenseEvent.class, this::dispense);
        listeners.intercept(FurnaceBurnEvent.class, burn -> burn.setCancelled(items.isTagged(burn.getFuel())));
        listeners.intercept(BrewingStandFuelEvent.class, burn -> burn.setCancelled(items.isTagged(burn.getFuel())));
    }

    private void craftByHand(PrepareItemCraftEvent event) {
        if (isAnyTagged(event.getInventory().getMatrix())) {
            event.getInventory().setResult(null);
        }
    }

    private void craftByMachine(CrafterCraftEvent event) {
        event.setCancelled(event.getBlock().getState() instanceof InventoryHolder crafter
                && isAnyTagged(crafter.getInventory().getContents()));
    }

    /** A dropper raises this event too, but only ever drops the item. */
    private void dispense(BlockDispenseEvent event) {
        event.setCancelled(items.isTagged(event.getItem())
                && !event.getBlock().getType().getKey().getKey().equals("dropper"));
    }

    private boolean isAnyTagged(ItemStack[] stacks) {
        return Arrays.stream(stacks).anyMatch(items::isTagged);
    }
}
