package vehicleframework.paper;

import java.util.List;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;

/** Wires together the parts that deal with creatures, harm, decks and particles. */
final class Surroundings {
    Surroundings(Plugin plugin, Platform platform, Listeners listeners, Reporter reporter, Tables tables,
            OwnedEntities entities, EntityMover mover, Stage stage, Items items) {
    }

    List<Event.Mob> ledBy(Player player) {
        return List.of();
    }

    void carryOut(Order.ForSurroundings order) {
    }

    /** On every tick, after any poses have been applied, whether or not a core is running. */
    void tick() {
    }

    /** Just before the events of a tick are handed to the core. */
    void poll() {
    }

    void beginEpoch() {
    }

    void forget(World world) {
    }

    void close() {
    }
}
