package vehicleframework.render;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.util.Transformation;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Vec;

/** Draws a vehicle as block displays that all ride one empty display, so that one call moves them all. */
public final class DisplayRenderer implements Renderer {
    /** In units of 64 blocks: as far as a server tracks displays by default. */
    private static final float VIEW_RANGE = 2;
    private static final double LOWEST_ANCHOR = 0.5;

    private final Server server;
    private final Logger log;
    private final Map<String, BlockData> blocks = new HashMap<>();

    public DisplayRenderer(Server server, Logger log) {
        this.server = server;
        this.log = log;
    }

    @Override
    public Optional<Body> draw(Order.Show look, Parts parts) {
        Vec anchor = anchor(look.blocks());
        Vec position = Poses.toWorld(look.pose(), anchor);
        Quaternionf attitude = Poses.quaternion(look.pose().attitude());
        Optional<BlockDisplay> root =
                parts.spawn(position, BlockDisplay.class, display -> display.setTeleportDuration(SMOOTHING_TICKS));
        if (root.isEmpty()) {
            return Optional.empty();
        }
        Map<BlockDisplay, Order.Block> displays = new LinkedHashMap<>();
        for (Order.Block block : look.blocks()) {
            Optional<BlockDisplay> rider = parts.spawn(position, BlockDisplay.class, display -> {
                display.setBlock(blocks.computeIfAbsent(block.block(), this::blockOrStone));
                display.setTransformation(transformation(block, anchor, attitude));
                display.setInterpolationDuration(SMOOTHING_TICKS);
                display.setViewRange(VIEW_RANGE);
            });
            if (rider.isEmpty() || !root.get().addPassenger(rider.get())) {
                return Optional.empty();
            }
            displays.put(rider.get(), block);
        }
        return Optional.of(new DisplayBody(parts, root.get(), anchor, displays, attitude));
    }

    /** Where the entities stand. A display is lit as its own position is, so this is inside the body, not below it. */
    private static Vec anchor(List<Order.Block> blocks) {
        double middle = blocks.stream()
                .mapToDouble(block -> block.corner().y() + block.size().y() / 2)
                .average()
                .orElse(0);
        return new Vec(0, Math.max(middle, LOWEST_ANCHOR), 0);
    }

    private static Transformation transformation(Order.Block block, Vec anchor, Quaternionf attitude) {
        Vector3f corner = Poses.vector(block.corner()).sub(Poses.vector(anchor)).rotate(attitude);
        Quaternionf rotation = Poses.quaternion(block.rotation()).premul(attitude);
        return new Transformation(corner, rotation, Poses.vector(block.size()), new Quaternionf());
    }

    private BlockData blockOrStone(String name) {
        try {
            return server.createBlockData(name);
        } catch (IllegalArgumentException unknown) {
            log.warning("A model names the block \"" + name + "\", which this server lacks. It is drawn as stone.");
            return server.createBlockData("stone");
        }
    }

    /** The entities never turn: the whole attitude is in their transformations. */
    private record DisplayBody(Parts parts, BlockDisplay root, Vec anchor, Map<BlockDisplay, Order.Block> displays,
            Quaternionf drawnAttitude) implements Body {
        @Override
        public boolean move(Pose pose) {
            Quaternionf attitude = Poses.quaternion(pose.attitude());
            if (!attitude.equals(drawnAttitude)) {
                drawnAttitude.set(attitude);
                displays.forEach((display, block) -> {
                    display.setTransformation(transformation(block, anchor, attitude));
                    display.setInterpolationDelay(0); // Restarts the client's interpolation.
                });
            }
            return parts.move(root, Poses.toWorld(pose, anchor));
        }
    }
}
