package vehicleframework.paper.items;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.HumanEntity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;

/**
 * The live inventory of one container. Its window has whole rows, and enough of them for any stacks that a larger
 * container has left. Nothing goes into the slots beyond its size, and those that are empty hold a blank.
 */
final class Container {
    private static final int ROW = 9;
    private static final int MOST_SLOTS = 6 * ROW;
    private static final String BLOCKED = "blocked";
    private static final Item BLANK = new Item("gray_stained_glass_pane", BLOCKED, " ", List.of());
    private static final Item UNREADABLE = new Item("barrier", BLOCKED, " ", List.of());

    private final Items items;
    private final StackCodec codec;
    private final Receipts receipts;
    private final Order.OpenCargo shape;
    private final Inventory inventory;
    private final Map<Integer, String> stacks;
    private final Set<Integer> unreadable = new HashSet<>();
    /** Copies of the window's stacks when {@link #stacks} was last brought up to date. */
    private final ItemStack[] lastSeen;
    /** Who is taken to have made the changes since the last look. */
    private Player handler;
    private List<Item> allowed;
    private World world;
    /** Whether anybody has had it open since the last look. */
    private boolean inUse;
    private boolean changed;

    Container(Server server, Items items, StackCodec codec, Receipts receipts, Order.OpenCargo order,
            Map<Integer, String> stacks) {
        this.items = items;
        this.codec = codec;
        this.receipts = receipts;
        this.stacks = new TreeMap<>(stacks);
        shape = order;
        int needed = Math.max(order.size(), stacks.keySet().stream().mapToInt(slot -> slot + 1).max().orElse(0));
        lastSeen = new ItemStack[Math.clamp(Math.ceilDiv(needed, ROW) * ROW, ROW, MOST_SLOTS)];
        inventory = server.createInventory(null, lastSeen.length, order.title());
        stacks.keySet().stream().filter(this::hasSlot).forEach(this::fill);
        blockSpareSlots();
    }

    Inventory inventory() {
        return inventory;
    }

    /** Where it was last opened. */
    World world() {
        return world;
    }

    /** A new title alone waits until nobody is looking. */
    boolean suits(Order.OpenCargo order) {
        return order.size() == shape.size() && (order.title().equals(shape.title()) || !viewers().isEmpty());
    }

    boolean isViewedBy(UUID player) {
        return viewers().stream().anyMatch(viewer -> viewer.getUniqueId().equals(player));
    }

    void open(Player player, List<Item> nowAllowed) {
        allowed = nowAllowed;
        world = player.getWorld();
        handTo(player);
        inUse = true;
        player.openInventory(inventory);
    }

    /** Before each of a player's clicks, so that two who click in one tick get their own receipts. */
    void handTo(Player player) {
        look();
        handler = player;
    }

    /** Null is everybody. */
    void close(UUID player) {
        viewers().stream()
                .filter(viewer -> player == null || viewer.getUniqueId().equals(player))
                .forEach(HumanEntity::closeInventory);
    }

    /** A change that is no player's doing. */
    void replace(int slot, ItemStack stack) {
        look();
        inventory.setItem(slot, stack);
        lastSeen[slot] = stack == null ? null : stack.clone();
        note(slot, stack);
    }

    /** Whether a slot of a view is the container's, and not the player's own. */
    boolean hasSlot(int slot) {
        return slot >= 0 && slot < lastSeen.length;
    }

    boolean isSpare(int slot) {
        return hasSlot(slot) && slot >= shape.size();
    }

    boolean isChoosy() {
        return allowed != null;
    }

    boolean isBlocker(ItemStack stack) {
        return BLOCKED.equals(items.tagOf(stack));
    }

    boolean accepts(ItemStack stack) {
        return (allowed == null || allowed.stream().anyMatch(wanted -> items.matches(stack, wanted)))
                && !isBlocker(stack) && codec.write(stack).isPresent();
    }

    void blockSpareSlots() {
        IntStream.range(0, lastSeen.length)
                .filter(slot -> isSpare(slot) && Items.isEmpty(inventory.getItem(slot)))
                .forEach(slot -> inventory.setItem(slot, items.create(BLANK)));
    }

    Map<Integer, String> stacks() {
        look();
        return new TreeMap<>(stacks);
    }

    /** What the core has yet to hear. */
    Optional<Event.CargoChanged> news() {
        look();
        if (!changed) {
            return Optional.empty();
        }
        changed = false;
        return Optional.of(new Event.CargoChanged(shape.vehicle(), shape.container(), new TreeMap<>(stacks)));
    }

    /** Ends its life, and returns what was in it. */
    Map<Integer, String> empty() {
        close(null);
        Map<Integer, String> taken = stacks();
        changed |= !taken.isEmpty();
        inUse = false;
        stacks.clear();
        inventory.clear();
        return taken;
    }

    private void fill(int slot) {
        Optional<ItemStack> stack = codec.read(stacks.get(slot));
        if (stack.isEmpty()) {
            unreadable.add(slot);
        }
        inventory.setItem(slot, stack.orElseGet(() -> items.create(UNREADABLE)));
        lastSeen[slot] = inventory.getItem(slot).clone();
    }

    /** Compares the stacks, because a click's event does not say what it moves, and a sorting plugin raises none. */
    void look() {
        if (!inUse) {
            return;
        }
        inUse = !viewers().isEmpty();
        blockSpareSlots();
        ItemStack[] contents = inventory.getContents();
        Tally change = new Tally();
        for (int slot = 0; slot < contents.length; slot++) {
            if (!Objects.equals(contents[slot], lastSeen[slot])) {
                change.gain(isBlocker(lastSeen[slot]) ? null : lastSeen[slot]);
                change.lose(isBlocker(contents[slot]) ? null : contents[slot]);
                lastSeen[slot] = contents[slot] == null ? null : contents[slot].clone();
                note(slot, contents[slot]);
            }
        }
        receipts.issue(handler, change);
        if (inUse && !viewers().contains(handler)) {
            handler = viewers().getFirst();
        }
    }

    private void note(int slot, ItemStack stack) {
        String text = Items.isEmpty(stack) || isBlocker(stack) ? null : codec.write(stack).orElse(null);
        if (unreadable.contains(slot)) {
            if (text == null) {
                return;
            }
            setAside(slot);
        }
        changed |= !Objects.equals(text, text == null ? stacks.remove(slot) : stacks.put(slot, text));
    }

    /** Another plugin has put an item over an unreadable stack, which moves to a slot that no window shows. */
    private void setAside(int slot) {
        int free = Math.max(MOST_SLOTS, Collections.max(stacks.keySet()) + 1);
        stacks.put(free, stacks.remove(slot));
        unreadable.remove(slot);
    }

    List<Player> viewers() {
        return inventory.getViewers().stream().filter(Player.class::isInstance).map(Player.class::cast).toList();
    }
}
