package vehicleframework.paper;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.inventory.ItemStack;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Values.Heap;
import vehicleframework.bridge.Values.Place;

/**
 * Stacks on the ground that the database holds. Their entities are never saved with the world: they are dropped when
 * their chunk is loaded, and each change to them is reported.
 */
final class Heaps {
    private final Server server;
    private final StackCodec codec;
    private final Receipts receipts;
    private final Reporter reporter;
    private final Map<Heap, List<Pile>> lying = new LinkedHashMap<>();
    /** The ids of all since the plugin started, as a new core offers again those that the database still has. */
    private final Set<String> known = new HashSet<>();

    Heaps(Server server, StackCodec codec, Receipts receipts, Reporter reporter, Listeners listeners) {
        this.server = server;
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

    void drop(Heap heap) {
        if (!heap.stacks().isEmpty() && known.add(heap.id())) {
            lying.put(heap, new ArrayList<>(heap.stacks().stream().map(text -> new Pile(heap.place(), text)).toList()));
        }
    }

    void poll() {
        lying.forEach((heap, piles) -> {
            piles.forEach(Pile::look);
            if (piles.stream().anyMatch(pile -> pile.changed)) {
                piles.removeIf(pile -> pile.amount <= 0);
                piles.forEach(pile -> pile.changed = false);
                List<String> left = piles.stream().map(pile -> pile.text).toList();
                reporter.report(new Event.HeapChanged(new Heap(heap.id(), heap.place(), left)));
            }
        });
        lying.values().removeIf(List::isEmpty);
    }

    void removeAll() {
        poll();
        lying.values().forEach(piles -> piles.forEach(Pile::remove));
        lying.clear();
    }

    /** At once, as the player may be saved in this very tick. While the event lasts, the stack is what they take. */
    private void issueReceipt(EntityPickupItemEvent event) {
        ItemStack taken = event.getItem().getItemStack();
        for (Pile pile : lying.values().stream().flatMap(List::stream).toList()) {
            if (Objects.equals(event.getItem(), pile.entity) && event.getEntity() instanceof Player player) {
                receipts.issue(player, new Tally().gain(taken));
                pile.resize(taken, pile.amount - taken.getAmount());
            }
        }
    }

    /** One stack. If this server cannot read it, it is kept, and tried again after a restart. */
    private final class Pile {
        private Place place;
        private String text;
        private Item entity;
        /** Unknown, and taken for 1, until it has been dropped. */
        private int amount = 1;
        private boolean changed;
        private boolean unreadable;

        Pile(Place place, String text) {
            this.place = place;
            this.text = text;
        }

        void look() {
            World world = server.getWorld(place.world());
            boolean loaded = world != null && ChunkAt.around(world, place.position()).isLoaded();
            if (!loaded) {
                remove();
            } else if (entity == null) {
                drop(world);
            } else if (entity.isDead()) {
                resize(null, 0);
            } else {
                place = Places.place(entity.getLocation());
                resize(entity.getItemStack(), entity.getItemStack().getAmount());
            }
        }

        void resize(ItemStack kind, int left) {
            if (left != amount && left > 0) {
                ItemStack stack = kind.clone();
                stack.setAmount(left);
                text = codec.write(stack).orElse(text);
            }
            changed |= left != amount;
            amount = left;
        }

        void remove() {
            if (entity != null) {
                entity.remove();
                entity = null;
            }
        }

        private void drop(World world) {
            if (!unreadable) {
                codec.read(text).ifPresentOrElse(stack -> {
                    amount = stack.getAmount();
                    entity = world.dropItem(Places.location(world, place.position()), stack);
                    entity.setPersistent(false);
                }, () -> unreadable = true);
            }
        }
    }
}
