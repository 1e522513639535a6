package vehicleframework.paper.items;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Values.Move;
import vehicleframework.paper.base.Reporter;

/**
 * The transfers that a player's inventory shows, in the data that the server saves with it. They are bytes, since a
 * string there holds only 64 KB.
 */
public final class Receipts {
    private static final Gson GSON = new Gson();

    private record Saved(Map<String, List<Move>> transfers) { }

    private final NamespacedKey key;
    private final StackCodec codec;
    private final Reporter reporter;

    /** The key names this server's main world, because a plugin may carry a player's data from server to server. */
    public Receipts(Plugin plugin, StackCodec codec, Reporter reporter) {
        key = new NamespacedKey(plugin, "receipts/" + plugin.getServer().getWorlds().getFirst().getUID());
        this.codec = codec;
        this.reporter = reporter;
    }

    /** For what the player has just gained and lost. The other side must be reported before the next frame leaves. */
    void issue(Player player, Tally change) {
        List<Move> moves = change.counts().stream()
                .flatMap(count -> codec.write(count.kind()).map(text -> new Move(count.amount(), null, text)).stream())
                .toList();
        if (!moves.isEmpty()) {
            String transfer = UUID.randomUUID().toString();
            Map<String, List<Move>> receipts = read(player);
            receipts.put(transfer, moves);
            write(player, receipts);
            reporter.report(new Event.ItemsMoved(transfer, player.getUniqueId(), moves));
        }
    }

    Optional<Event.ReceiptsFound> describe(Player player) {
        return Optional.of(List.copyOf(read(player).keySet()))
                .filter(transfers -> !transfers.isEmpty())
                .map(transfers -> new Event.ReceiptsFound(player.getUniqueId(), transfers));
    }

    Map<String, List<Move>> read(Player player) {
        byte[] saved = player.getPersistentDataContainer().get(key, PersistentDataType.BYTE_ARRAY);
        return saved == null ? new LinkedHashMap<>() : GSON.fromJson(new String(saved, UTF_8), Saved.class).transfers();
    }

    void write(Player player, Map<String, List<Move>> receipts) {
        if (receipts.isEmpty()) {
            player.getPersistentDataContainer().remove(key);
        } else {
            byte[] saved = GSON.toJson(new Saved(receipts)).getBytes(UTF_8);
            player.getPersistentDataContainer().set(key, PersistentDataType.BYTE_ARRAY, saved);
        }
    }
}
