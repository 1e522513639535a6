package vehicleframework.paper.stage;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Shulker;
import vehicleframework.bridge.Order;

/**
 * Solid cubes to stand on. Each is a shulker, which rides an empty display because on its own it snaps to the middle
 * of a block. It is not marked invulnerable, which would hide blows from {@code Blows}: its damage is cancelled.
 */
public final class Decks {
    private record Deck(World world, Map<Order.Cube, OwnedEntities.Group> cubes) {
        void remove() {
            cubes.values().forEach(OwnedEntities.Group::remove);
        }
    }

    private final Server server;
    private final OwnedEntities entities;
    private final Map<UUID, Deck> byVehicle = new HashMap<>();

    public Decks(Server server, OwnedEntities entities) {
        this.server = server;
        this.entities = entities;
    }

    /** A cube that is already there stays, so that nobody on it drops. */
    public void set(Order.SetDeck order) {
        World world = server.getWorld(order.world());
        Deck earlier = byVehicle.remove(order.vehicle());
        Deck deck = new Deck(world, new HashMap<>());
        if (earlier != null) {
            if (earlier.world().equals(world)) {
                order.cubes().stream().filter(earlier.cubes()::containsKey)
                        .forEach(cube -> deck.cubes().put(cube, earlier.cubes().remove(cube)));
            }
            earlier.remove();
        }
        if (world != null && !order.cubes().isEmpty()) {
            byVehicle.put(order.vehicle(), deck);
            order.cubes().stream().filter(cube -> !deck.cubes().containsKey(cube))
                    .forEach(cube -> build(order.vehicle(), deck, cube));
        }
    }

    public void removeAll() {
        byVehicle.values().forEach(Deck::remove);
        byVehicle.clear();
    }

    public void removeAllIn(World world) {
        byVehicle.values().stream().filter(deck -> deck.world().equals(world)).forEach(Deck::remove);
        byVehicle.values().removeIf(deck -> deck.world().equals(world));
    }

    private void build(UUID vehicle, Deck deck, Order.Cube cube) {
        OwnedEntities.Group parts = entities.newGroup(vehicle, deck.world(), () -> forget(vehicle, cube));
        Optional<BlockDisplay> stand = parts.spawn(cube.position(), BlockDisplay.class, empty -> { });
        if (stand.isPresent() && spawnBox(parts, cube).filter(stand.get()::addPassenger).isPresent()) {
            deck.cubes().put(cube, parts);
        } else {
            parts.remove();
        }
    }

    private void forget(UUID vehicle, Order.Cube cube) {
        byVehicle.get(vehicle).cubes().remove(cube);
    }

    private static Optional<Shulker> spawnBox(OwnedEntities.Group parts, Order.Cube cube) {
        try {
            return parts.spawn(cube.position(), Shulker.class, box -> {
                box.setAI(false);
                box.setInvisible(true);
                box.setSilent(true);
                box.getAttribute(Attribute.SCALE).setBaseValue(cube.side());
            });
        } catch (IllegalStateException peaceful) { // How the newest servers refuse a mob that the difficulty forbids.
            return Optional.empty();
        }
    }
}
