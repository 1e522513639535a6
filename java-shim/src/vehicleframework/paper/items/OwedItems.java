package vehicleframework.paper.items;

import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Order;

/** Items for players who left before they could be given them. The main world's data holds them over a restart. */
record OwedItems(Plugin plugin) {
    private static final Gson GSON = new Gson();

    void add(Order.GiveItem order) {
        List<Order.GiveItem> owed = new ArrayList<>(take(order.player()));
        owed.add(order);
        data().set(key(order.player()), PersistentDataType.STRING, GSON.toJson(owed));
    }

    List<Order.GiveItem> take(UUID player) {
        String owed = data().get(key(player), PersistentDataType.STRING);
        if (owed == null) {
            return List.of();
        }
        data().remove(key(player));
        return List.of(GSON.fromJson(owed, Order.GiveItem[].class));
    }

    private PersistentDataContainer data() {
        return plugin.getServer().getWorlds().getFirst().getPersistentDataContainer();
    }

    private NamespacedKey key(UUID player) {
        return new NamespacedKey(plugin, "owed/" + player);
    }
}
