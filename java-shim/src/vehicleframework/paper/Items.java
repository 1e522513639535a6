package vehicleframework.paper;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Logger;
import org.bukkit.NamespacedKey;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.ItemFactory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Values.Item;

/** Converts between item stacks and the protocol's items. */
final class Items {
    private static final String SUBSTITUTE = "paper";

    private final ItemFactory factory;
    private final Logger log;
    private final NamespacedKey tagKey;
    /** On a substitute, the material that it stands for, so that it still reads back as the item that was asked for. */
    private final NamespacedKey materialKey;
    private final Set<String> unknownMaterials = new HashSet<>();

    Items(Plugin plugin, Listeners listeners) {
        factory = plugin.getServer().getItemFactory();
        log = plugin.getLogger();
        tagKey = new NamespacedKey(plugin, "item");
        materialKey = new NamespacedKey(plugin, "material");
        listeners.interceptAll(PlayerInteractEvent.class, this::preventVanillaUse);
    }

    ItemStack create(Item item, List<String> lore) {
        Optional<ItemStack> genuine = stackOf(item.material());
        if (genuine.isEmpty() && unknownMaterials.add(item.material())) {
            log.warning("This server has no item \"" + item.material() + "\". Paper stands in for it.");
        }
        ItemStack stack = genuine.orElseGet(() -> factory.createItemStack(SUBSTITUTE));
        ItemMeta meta = stack.getItemMeta();
        if (genuine.isEmpty()) {
            meta.getPersistentDataContainer().set(materialKey, PersistentDataType.STRING, item.material());
        }
        if (item.tag() != null) {
            meta.getPersistentDataContainer().set(tagKey, PersistentDataType.STRING, item.tag());
        }
        if (item.name() != null) {
            meta.setDisplayName(item.name());
        }
        if (!lore.isEmpty()) {
            meta.setLore(lore);
        }
        stack.setItemMeta(meta);
        return stack;
    }

    /** Null for an empty hand. */
    Item describe(ItemStack stack) {
        ItemMeta meta = stack == null ? null : stack.getItemMeta();
        if (meta == null) {
            return null;
        }
        PersistentDataContainer data = meta.getPersistentDataContainer();
        String standsFor = data.get(materialKey, PersistentDataType.STRING);
        return new Item(
                standsFor == null ? stack.getType().getKey().getKey() : standsFor,
                data.get(tagKey, PersistentDataType.STRING),
                meta.hasDisplayName() ? meta.getDisplayName() : null);
    }

    private Optional<ItemStack> stackOf(String material) {
        try {
            return Optional.of(factory.createItemStack(material)).filter(stack -> stack.getItemMeta() != null);
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    /** A tagged item only looks like its material: it is not to be placed, poured, thrown or eaten. */
    private void preventVanillaUse(PlayerInteractEvent event) {
        if (event.getAction() == Action.RIGHT_CLICK_AIR || event.getAction() == Action.RIGHT_CLICK_BLOCK) {
            Item item = describe(event.getItem());
            if (item != null && item.tag() != null) {
                event.setUseItemInHand(Event.Result.DENY);
            }
        }
    }
}
