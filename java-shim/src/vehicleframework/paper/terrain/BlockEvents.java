package vehicleframework.paper.terrain;

import java.util.List;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockBurnEvent;
import org.bukkit.event.block.BlockEvent;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.block.BlockFadeEvent;
import org.bukkit.event.block.BlockFormEvent;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.event.block.BlockPhysicsEvent;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPistonRetractEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.BlockSpreadEvent;
import org.bukkit.event.block.FluidLevelChangeEvent;
import org.bukkit.event.block.LeavesDecayEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import vehicleframework.paper.base.Listeners;

/** Marks the blocks that the server's events may change. A mark too many costs one look at the block. */
public final class BlockEvents {
    /** These come often, and change only their own block. */
    private static final List<Class<? extends BlockEvent>> IN_PLACE = List.of(BlockBurnEvent.class,
            BlockFadeEvent.class, BlockGrowEvent.class, BlockFormEvent.class, BlockSpreadEvent.class,
            LeavesDecayEvent.class, FluidLevelChangeEvent.class);

    private final Terrain terrain;

    private BlockEvents(Terrain terrain) {
        this.terrain = terrain;
    }

    public static void listen(Listeners listeners, Terrain terrain) {
        BlockEvents marks = new BlockEvents(terrain);
        IN_PLACE.forEach(type -> listeners.observe(type, event -> marks.at(event.getBlock())));
        // Follows most changes, whatever their cause. Cancelling it stops the neighbours' updates, not the change.
        listeners.observeAll(BlockPhysicsEvent.class, event -> marks.at(event.getBlock()));
        listeners.observe(BlockFromToEvent.class, event -> marks.at(event.getToBlock()));
        listeners.observe(EntityChangeBlockEvent.class, event -> marks.at(event.getBlock()));
        listeners.observe(BlockExplodeEvent.class, event -> event.blockList().forEach(marks::at));
        listeners.observe(EntityExplodeEvent.class, event -> event.blockList().forEach(marks::at));
        listeners.observe(BlockPlaceEvent.class, event -> marks.around(event.getBlock()));
        listeners.observe(BlockBreakEvent.class, event -> marks.around(event.getBlock()));
        listeners.observe(BlockPistonExtendEvent.class, event -> marks.piston(event.getBlock(), event.getBlocks()));
        listeners.observe(BlockPistonRetractEvent.class, event -> marks.piston(event.getBlock(), event.getBlocks()));
        listeners.observeAll(PlayerInteractEvent.class, event -> {
            if (event.getAction() == Action.RIGHT_CLICK_BLOCK) { // Doors, gates and buckets.
                marks.around(event.getClickedBlock());
            }
        });
    }

    private void at(Block block) {
        terrain.mark(block.getWorld(), block.getX(), block.getY(), block.getZ());
    }

    /** A door has another half, a fence joins its neighbours, and a pushed block lands next door. */
    private void around(Block block) {
        World world = block.getWorld();
        int x = block.getX();
        int y = block.getY();
        int z = block.getZ();
        for (int step = -1; step <= 1; step++) {
            terrain.mark(world, x + step, y, z);
            terrain.mark(world, x, y + step, z);
            terrain.mark(world, x, y, z + step);
        }
    }

    private void piston(Block base, List<Block> moved) {
        around(base);
        moved.forEach(this::around);
    }
}
