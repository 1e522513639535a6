package vehicleframework.paper.items;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemFactory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Values.Item;

/** Converts between item stacks and the protocol's items. */
public final class Items {
    private static final String SUBSTITUTE = "paper";

    private final ItemFactory factory;
    private final ForeignItems foreign;
    private final Logger log;
    private final NamespacedKey tagKey;
    /** How the Java plugin of the same name marked its tickets, which players may still hold. */
    private final NamespacedKey ticketKey;
    /** On a substitute, the material that it stands for, so that it still reads back as the item that was asked for. */
    private final NamespacedKey materialKey;
    private final Set<String> unknownMaterials = new HashSet<>();

    public Items(Plugin plugin) {
        factory = plugin.getServer().getItemFactory();
        log = plugin.getLogger();
        foreign = new ForeignItems(plugin.getServer().getPluginManager(), log);
        tagKey = new NamespacedKey(plugin, "item");
        ticketKey = new NamespacedKey(plugin, "ticket_id");
        materialKey = new NamespacedKey(plugin, "material");
    }

    /** Another plugin's item is as that plugin makes it, whatever the name and lore. */
    public ItemStack create(Item item) {
        return foreign.create(item.tag()).orElseGet(() -> createOwn(item));
    }

    private ItemStack createOwn(Item item) {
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
        if (!item.lore().isEmpty()) {
            meta.setLore(item.lore());
        }
        stack.setItemMeta(meta);
        return stack;
    }

    /** Null for an empty hand. */
    public Item describe(ItemStack stack) {
        ItemMeta meta = stack == null ? null : stack.getItemMeta();
        if (meta == null) {
            return null;
        }
        PersistentDataContainer data = meta.getPersistentDataContainer();
        String standsFor = data.get(materialKey, PersistentDataType.STRING);
        String tag = tagIn(data);
        return new Item(
                standsFor == null ? stack.getType().getKey().getKey() : standsFor,
                tag == null ? foreign.pathOf(stack).orElse(null) : tag,
                meta.hasDisplayName() ? meta.getDisplayName() : null,
                meta.hasLore() ? List.copyOf(meta.getLore()) : List.of());
    }

    /** The main hand first, and nothing for an empty one. */
    public List<Item> heldBy(Player player) {
        PlayerInventory inventory = player.getInventory();
        return Stream.of(inventory.getItemInMainHand(), inventory.getItemInOffHand())
                .map(this::describe)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The plugin's own marks on everything that the player carries. */
    public List<String> tagsCarriedBy(Player player) {
        return Stream.of(player.getInventory().getContents())
                .map(this::tagOf)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** A path names an item by itself: its material is the other plugin's affair. */
    public boolean matches(ItemStack stack, Item wanted) {
        Item item = describe(stack);
        return item != null && Objects.equals(item.tag(), wanted.tag())
                && (item.material().equals(wanted.material()) || ItemPlugin.behind(wanted.tag()).isPresent());
    }

    /** Where no tag names the item, a stack with a name, an enchantment or anybody's mark is something else. */
    public Predicate<ItemStack> exactly(Item wanted) {
        Predicate<ItemStack> matching = stack -> matches(stack, wanted);
        return wanted.tag() == null ? matching.and(createOwn(wanted)::isSimilar) : matching;
    }

    public boolean isTagged(ItemStack stack) {
        return tagOf(stack) != null;
    }

    /** The plugin's own mark, or null. */
    String tagOf(ItemStack stack) {
        ItemMeta meta = stack == null ? null : stack.getItemMeta();
        return meta == null ? null : tagIn(meta.getPersistentDataContainer());
    }

    private String tagIn(PersistentDataContainer data) {
        String ticket = data.get(ticketKey, PersistentDataType.STRING);
        return ticket == null ? data.get(tagKey, PersistentDataType.STRING) : "ticket:" + ticket;
    }

    public static boolean isEmpty(ItemStack stack) {
        return stack == null || stack.getAmount() <= 0 || stack.getType().getKey().getKey().equals("air");
    }

    private Optional<ItemStack> stackOf(String material) {
        try {
            return Optional.of(factory.createItemStack(material)).filter(stack -> stack.getItemMeta() != null);
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }
}
