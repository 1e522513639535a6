package vehicleframework.paper.gunnery;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Entity;
import org.bukkit.entity.FallingBlock;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.util.Vector;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.harm.Harm;

/** The blocks that fly out of craters. One settles only on ground that its attacker could blast. */
public final class Debris {
    public static final int MOST_PER_CRATER = 48;
    public static final int MOST_IN_FLIGHT = 192;
    public static final int LIFE_TICKS = 200;

    private record Piece(UUID attacker, List<String> badGround, long goneAt) { }

    private final Server server;
    private final Charges charges;
    private final Logger log;
    private final Map<Entity, Piece> flying = new HashMap<>();
    private final Map<String, Optional<BlockData>> looks = new HashMap<>();
    private long ticks;

    Debris(Server server, Charges charges, Logger log, Listeners listeners) {
        this.server = server;
        this.charges = charges;
        this.log = log;
        listeners.intercept(EntityChangeBlockEvent.class, this::land);
    }

    /** Where there are too many, those that fly are picked evenly. */
    void scatter(World world, Order.Dig order, List<Order.CraterBlock> dug) {
        List<Order.CraterBlock> thrown = dug.stream().filter(block -> block.debris() != null).toList();
        int count = Math.min(thrown.size(), Math.min(MOST_PER_CRATER, MOST_IN_FLIGHT - flying.size()));
        Piece piece = new Piece(order.attacker(), order.badGround(), ticks + LIFE_TICKS);
        for (int index = 0; index < count; index++) {
            Order.CraterBlock block = thrown.get(index * thrown.size() / count);
            looks.computeIfAbsent(block.debris(), this::lookUp)
                    .ifPresent(look -> flying.put(launch(world, block, look), piece));
        }
    }

    void tick() {
        ticks++;
        flying.entrySet().stream()
                .filter(piece -> piece.getValue().goneAt() <= ticks || piece.getKey().isDead())
                .map(Map.Entry::getKey)
                .toList()
                .forEach(this::remove);
    }

    void removeAll() {
        List.copyOf(flying.keySet()).forEach(this::remove);
    }

    private void remove(Entity piece) {
        flying.remove(piece);
        piece.remove();
    }

    private static FallingBlock launch(World world, Order.CraterBlock block, BlockData look) {
        Cell cell = block.cell();
        Location start = Places.location(world, new Vec(cell.x() + 0.5, cell.y(), cell.z() + 0.5));
        FallingBlock piece = world.spawnFallingBlock(start, look); // Spigot has no other way to choose its block.
        piece.setPersistent(false);
        piece.setDropItem(false);
        piece.setHurtEntities(false);
        piece.setCancelDrop(!block.settles()); // It then breaks up where it lands.
        piece.setVelocity(Harm.pushed(new Vector(0, 0, 0), block.velocity()));
        return piece;
    }

    private void land(EntityChangeBlockEvent event) {
        Piece piece = flying.get(event.getEntity());
        if (piece != null) {
            Block cell = event.getBlock();
            Block ground = cell.getWorld().getBlockAt(cell.getX(), cell.getY() - 1, cell.getZ());
            boolean isBad = Stream.of(cell, ground)
                    .anyMatch(block -> piece.badGround().contains(block.getType().getKey().getKey()));
            Location at = event.getEntity().getLocation();
            event.setCancelled(isBad || !charges.couldBlast(at, piece.attacker(), ground));
        }
    }

    private Optional<BlockData> lookUp(String name) {
        try {
            return Optional.of(server.createBlockData(name));
        } catch (IllegalArgumentException unknown) {
            log.warning("This server has no block \"" + name + "\", so no such debris flies.");
            return Optional.empty();
        }
    }
}
