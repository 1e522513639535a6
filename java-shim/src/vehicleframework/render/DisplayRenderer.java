package vehicleframework.render;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.BlockDisplay;
import vehicleframework.bridge.Order;

/** Draws a vehicle as block displays that all ride one empty display, so that one call moves them all. */
public final class DisplayRenderer implements Renderer {
    /** In units of 64 blocks: as far as a server tracks displays by default. */
    private static final float VIEW_RANGE = 2;

    private final Server server;
    private final Logger log;
    private final Map<String, BlockData> blocks = new HashMap<>();
    private final Map<Order.Block, Piece> pieces = new HashMap<>();

    public DisplayRenderer(Server server, Logger log) {
        this.server = server;
        this.log = log;
    }

    @Override
    public Optional<Body> draw(Order.Show look, Parts parts) {
        DisplayBody body = new DisplayBody(look, parts);
        boolean whole = body.spawnRoot() && look.blocks().stream().allMatch(
                block -> body.spawnBlock(pieces.computeIfAbsent(block, Piece::of), display -> dress(display, block)));
        return whole ? Optional.of(body) : Optional.empty();
    }

    private void dress(BlockDisplay display, Order.Block block) {
        display.setBlock(blocks.computeIfAbsent(block.block(), this::blockOrStone));
        display.setInterpolationDuration(SMOOTHING_TICKS);
        display.setViewRange(VIEW_RANGE);
    }

    private BlockData blockOrStone(String name) {
        try {
            return server.createBlockData(name);
        } catch (IllegalArgumentException unknown) {
            log.warning("A model names the block \"" + name + "\", which this server lacks. It is drawn as stone.");
            return server.createBlockData("stone");
        }
    }
}
