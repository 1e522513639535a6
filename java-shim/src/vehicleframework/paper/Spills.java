package vehicleframework.paper;

import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Place;

/**
 * Drops cargo on the ground, once. A stack waits in the main world's data until its chunk is loaded. One that this
 * server cannot read stays there, and is tried again after each restart.
 */
final class Spills {
    /** A spill could be repeated only within moments, by the core that follows a dead one. */
    private static final int REMEMBERED_CONTAINERS = 256;
    private static final Gson GSON = new Gson();

    private record Heap(Place place, List<String> stacks) { }

    private record Source(UUID vehicle, String container) { }

    private final Server server;
    private final StackCodec codec;
    private final NamespacedKey key;
    private final List<Heap> waiting = new ArrayList<>();
    private final List<Heap> unreadable = new ArrayList<>();
    /** What has been spilled from each container since it was last opened, by slot. */
    private final LinkedHashMap<Source, Set<Map.Entry<Integer, String>>> spilled = new LinkedHashMap<>();

    Spills(Plugin plugin, StackCodec codec) {
        this.codec = codec;
        server = plugin.getServer();
        key = new NamespacedKey(plugin, "spills");
        String saved = data().get(key, PersistentDataType.STRING);
        if (saved != null) {
            waiting.addAll(List.of(GSON.fromJson(saved, Heap[].class)));
        }
    }

    /** {@code live} has the containers that the shim held, which count before the order's. */
    void spill(Order.SpillCargo order, Map<String, Map<Integer, String>> live) {
        List<String> stacks = new ArrayList<>();
        live.forEach((container, held) -> stacks.addAll(strike(order.vehicle(), container, held)));
        order.containers().forEach((container, copy) -> {
            List<String> unspilled = strike(order.vehicle(), container, copy);
            if (!live.containsKey(container)) {
                stacks.addAll(unspilled);
            }
        });
        if (!stacks.isEmpty()) {
            waiting.add(new Heap(order.place(), stacks));
            save();
        }
    }

    /** Those of a container's stacks that have not been spilled. From now on it can be filled and spilled anew. */
    Map<Integer, String> reopen(UUID vehicle, String container, Map<Integer, String> stacks) {
        Set<Map.Entry<Integer, String>> gone = spilled.remove(new Source(vehicle, container));
        Map<Integer, String> left = new HashMap<>(stacks);
        if (gone != null) {
            left.entrySet().removeAll(gone);
        }
        return left;
    }

    void dropWhereLoaded() {
        for (Heap heap : List.copyOf(waiting)) {
            World world = server.getWorld(heap.place().world());
            if (world != null && ChunkAt.around(world, heap.place().position()).isLoaded()) {
                drop(heap, world);
            }
        }
    }

    private void drop(Heap heap, World world) {
        List<ItemStack> readable = new ArrayList<>();
        for (String text : heap.stacks()) {
            codec.read(text).ifPresentOrElse(
                    readable::add, () -> unreadable.add(new Heap(heap.place(), List.of(text))));
        }
        waiting.remove(heap);
        save();
        readable.forEach(stack -> world.dropItem(Places.location(world, heap.place().position()), stack));
    }

    /** Notes the stacks as spilled, and returns those that were not already. */
    private List<String> strike(UUID vehicle, String container, Map<Integer, String> stacks) {
        Set<Map.Entry<Integer, String>> gone =
                spilled.computeIfAbsent(new Source(vehicle, container), first -> new HashSet<>());
        if (spilled.size() > REMEMBERED_CONTAINERS) {
            spilled.pollFirstEntry();
        }
        return stacks.entrySet().stream().map(Map.Entry::copyOf).filter(gone::add).map(Map.Entry::getValue).toList();
    }

    private void save() {
        List<Heap> all = Stream.concat(waiting.stream(), unreadable.stream()).toList();
        if (all.isEmpty()) {
            data().remove(key);
        } else {
            data().set(key, PersistentDataType.STRING, GSON.toJson(all));
        }
    }

    private PersistentDataContainer data() {
        return server.getWorlds().getFirst().getPersistentDataContainer();
    }
}
