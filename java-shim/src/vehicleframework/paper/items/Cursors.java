package vehicleframework.paper.items;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;

/** The server saves a player without the stack on their cursor, so a copy stands in their data while it is there. */
final class Cursors {
    private final NamespacedKey key;
    private final StackCodec codec;
    private final Map<Player, ItemStack> copied = new HashMap<>();

    Cursors(Plugin plugin, StackCodec codec) {
        key = new NamespacedKey(plugin, "cursor");
        this.codec = codec;
    }

    /** For exactly these players. */
    void copy(List<Player> viewers) {
        List.copyOf(copied.keySet()).stream().filter(player -> !viewers.contains(player)).forEach(this::discard);
        for (Player player : viewers) {
            ItemStack stack = player.getItemOnCursor();
            if (Items.isEmpty(stack)) {
                discard(player);
            } else if (!stack.equals(copied.put(player, stack.clone()))) {
                codec.write(stack).ifPresent(text -> player.getPersistentDataContainer()
                        .set(key, PersistentDataType.BYTE_ARRAY, text.getBytes(UTF_8)));
            }
        }
    }

    void discard(Player player) {
        if (copied.remove(player) != null) {
            player.getPersistentDataContainer().remove(key);
        }
    }

    /** What a player who has just joined had on their cursor when the server crashed. */
    Optional<ItemStack> takeBack(Player player) {
        byte[] saved = player.getPersistentDataContainer().get(key, PersistentDataType.BYTE_ARRAY);
        player.getPersistentDataContainer().remove(key);
        return Optional.ofNullable(saved).flatMap(bytes -> codec.read(new String(bytes, UTF_8)));
    }
}
