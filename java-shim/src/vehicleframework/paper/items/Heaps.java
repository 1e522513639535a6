package vehicleframework.paper.items;

import com.google.gson.Gson;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.inventory.ItemStack;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Values;
import vehicleframework.bridge.Values.Heap;
import vehicleframework.bridge.Values.Place;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.base.Reporter;

/**
 * Stacks on the ground that the database holds. Their entities are never saved with the world: they are dropped when
 * their chunk is loaded, and each change to them is reported.
 */
public final class Heaps {
    /** Each stack that lies in the world is looked at in every tick. Any more wait until some are gone. */
    public static final int MOST_LYING = 1024;
    /** Of the stacks that wait, in turn. */
    public static final int TRIED_PER_TICK = 64;
    private static final String ITEM_PREFIX = "item:";
    private static final Gson GSON = new Gson();

    private record Spill(String id, Place place, List<Pile> piles) { }

    private final Server server;
    private final Items items;
    private final StackCodec codec;
    private final Receipts receipts;
    private final Reporter reporter;
    private final Map<String, Spill> spills = new HashMap<>();
    private final List<Pile> lying = new ArrayList<>();
    private final Deque<Pile> waiting = new ArrayDeque<>();
    private final Set<String> changed = new LinkedHashSet<>();
    /** The ids of all since the plugin started, as a new core offers again those that the database still has. */
    private final Set<String> known = new HashSet<>();

    public Heaps(Server server, Items items, StackCodec codec, Receipts receipts, Reporter reporter,
            Listeners listeners) {
        this.server = server;
        this.items = items;
        this.codec = codec;
        this.receipts = receipts;
        this.reporter = reporter;
        listeners.observe(EntityPickupItemEvent.class, this::issueReceipt);
    }

    /** One that the core has yet to hear of. */
    void spill(Heap heap) {
        drop(heap);
        reporter.report(new Event.HeapChanged(heap));
    }

    public void drop(Heap heap) {
        if (!heap.stacks().isEmpty() && known.add(heap.id())) {
            List<Pile> piles = heap.stacks().stream().map(text -> new Pile(heap, text)).toList();
            spills.put(heap.id(), new Spill(heap.id(), heap.place(), new ArrayList<>(piles)));
            piles.reversed().forEach(waiting::addFirst);
        }
    }

    void poll() {
        lying.removeIf(pile -> !pile.stillLies());
        for (int left = Math.min(TRIED_PER_TICK, waiting.size()); left > 0 && lying.size() < MOST_LYING; left--) {
            waiting.removeFirst().tryToDrop();
        }
        changed.stream().map(spills::get).forEach(this::report);
        changed.clear();
    }

    public void removeAll() {
        waiting.clear();
        poll();
        lying.forEach(Pile::remove);
        lying.clear();
        waiting.clear();
        spills.clear();
    }

    private void report(Spill spill) {
        spill.piles().removeIf(pile -> pile.amount <= 0);
        List<String> left = spill.piles().stream().map(pile -> pile.text).toList();
        reporter.report(new Event.HeapChanged(new Heap(spill.id(), spill.place(), left)));
        if (left.isEmpty()) {
            spills.remove(spill.id());
        }
    }

    /** At once, as the player may be saved in this very tick. While the event lasts, the stack is what they take. */
    private void issueReceipt(EntityPickupItemEvent event) {
        ItemStack taken = event.getItem().getItemStack();
        for (Pile pile : lying) {
            if (event.getItem().equals(pile.entity) && event.getEntity() instanceof Player player) {
                receipts.issue(player, new Tally().gain(taken));
                pile.resize(taken, pile.amount - taken.getAmount());
            }
        }
    }

    /** One stack. If this server cannot read it, it is kept, and tried again after a restart. */
    private final class Pile {
        private final String heap;
        private Place place;
        private String text;
        private Item entity;
        /** Unknown, and taken for 1, until it has been dropped. */
        private int amount = 1;

        Pile(Heap heap, String text) {
            this.heap = heap.id();
            this.text = text;
            place = heap.place();
        }

        /** The entity has the last word: it may have swallowed another stack just before a pickup. */
        boolean stillLies() {
            if (loadedWorld().isEmpty()) {
                remove();
                waiting.addLast(this);
            } else if (entity.isDead()) {
                resize(null, 0);
            } else {
                place = Places.place(entity.getLocation());
                ItemStack stack = entity.getItemStack();
                resize(stack, stack.getAmount());
            }
            return entity != null && amount > 0;
        }

        void tryToDrop() {
            if (amount > 0) {
                loadedWorld().ifPresentOrElse(this::drop, () -> waiting.addLast(this));
            }
        }

        void resize(ItemStack kind, int left) {
            if (left != amount && left > 0) {
                ItemStack stack = kind.clone();
                stack.setAmount(left);
                text = codec.write(stack).orElse(text);
            }
            if (left != amount) {
                changed.add(heap);
            }
            amount = left;
        }

        void remove() {
            entity.remove();
            entity = null;
        }

        private Optional<World> loadedWorld() {
            return Optional.ofNullable(server.getWorld(place.world()))
                    .filter(world -> ChunkAt.around(world, place.position()).isLoaded());
        }

        private Optional<ItemStack> read() {
            return text.startsWith(ITEM_PREFIX)
                    ? Optional.of(items.create(GSON.fromJson(text.substring(ITEM_PREFIX.length()), Values.Item.class)))
                    : codec.read(text);
        }

        private void drop(World world) {
            read().ifPresent(stack -> {
                amount = stack.getAmount();
                entity = world.dropItem(Places.location(world, place.position()), stack);
                entity.setPersistent(false);
                lying.add(this);
            });
        }
    }
}
