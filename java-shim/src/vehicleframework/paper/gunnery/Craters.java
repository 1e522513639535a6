package vehicleframework.paper.gunnery;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.TileState;
import org.bukkit.block.data.BlockData;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.paper.base.Places;

/** Digs craters and lights fires, as far as other plugins allow it. */
record Craters(Server server, Charges charges, Debris debris) {
    void dig(Order.Dig order) {
        World world = server.getWorld(order.place().world());
        if (world == null) {
            return;
        }
        Map<Block, Order.CraterBlock> doomed = new LinkedHashMap<>();
        for (Order.CraterBlock wanted : order.blocks()) {
            blockAt(world, wanted.cell()).filter(block -> givesWay(block, wanted))
                    .ifPresent(block -> doomed.put(block, wanted));
        }
        Location centre = Places.location(world, order.place().position());
        List<Block> gone = charges.blast(centre, order.attacker(), List.copyOf(doomed.keySet()));
        remove(gone);
        debris.scatter(world, order, gone.stream().map(doomed::get).toList());
    }

    void ignite(Order.Ignite order) {
        World world = server.getWorld(order.place().world());
        if (world != null) {
            List<Block> ground = order.cells().stream()
                    .filter(cell -> blockAt(world, cell).filter(Block::isEmpty).isPresent())
                    .map(cell -> world.getBlockAt(cell.x(), cell.y() - 1, cell.z()))
                    .toList();
            charges.lightFiresOn(Places.location(world, order.place().position()), order.attacker(), ground);
        }
    }

    /** Neighbours are told only once all are gone, or a torch or half a door would drop before its own turn. */
    private void remove(List<Block> blocks) {
        BlockData hollow = server.createBlockData("cave_air");
        BlockData air = server.createBlockData("air");
        blocks.forEach(block -> block.setBlockData(hollow, false));
        blocks.forEach(block -> block.setBlockData(air, true));
    }

    /** A block that holds something, such as a chest, is spared: nothing drops, and so its contents would be lost. */
    private static boolean givesWay(Block block, Order.CraterBlock wanted) {
        Material type = block.getType();
        return type.getKey().getKey().equals(wanted.block())
                && type.getBlastResistance() <= (float) wanted.resistance()
                && !(block.getState() instanceof TileState);
    }

    /** Empty unless the chunks of its neighbours are loaded too, since a change to it would load them. */
    private static Optional<Block> blockAt(World world, Cell cell) {
        for (int east = -1; east <= 1; east += 2) {
            for (int south = -1; south <= 1; south += 2) {
                if (!world.isChunkLoaded((cell.x() + east) >> 4, (cell.z() + south) >> 4)) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(world.getBlockAt(cell.x(), cell.y(), cell.z()));
    }
}
