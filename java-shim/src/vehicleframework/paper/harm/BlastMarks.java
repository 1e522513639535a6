package vehicleframework.paper.harm;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.bukkit.block.Block;
import org.joml.Vector3d;
import vehicleframework.bridge.Values.Vec;

/** What the blocks that an explosion breaks tell of it. There must be at least one. */
record BlastMarks(List<Block> blocks) {
    /** A ray starts with at most this times the power. */
    private static final double STRONGEST_RAY = 1.3;
    private static final double LOSS_PER_BLOCK = 0.75;
    private static final double STEP_BLOCKS = 0.3;
    private static final double NEAR_BLOCKS = 3;
    /** Plugins list obsidian to let it be broken, which would otherwise tell of a power of 277. */
    private static final double MOST_RESISTANCE = 10;

    /** An explosion's source may be a player far away, and its event has only that place. */
    Vec centre(Vec source) {
        Vec middle = new Vec(mean(Block::getX), mean(Block::getY), mean(Block::getZ));
        return distance(source, middle) <= NEAR_BLOCKS ? source : middle;
    }

    /** The least that sends a ray through the air to each of them, and breaks it. */
    double power(Vec centre) {
        return blocks.stream()
                .mapToDouble(block -> LOSS_PER_BLOCK * distance(centre, middleOf(block))
                        + STEP_BLOCKS * (Math.min(block.getType().getBlastResistance(), MOST_RESISTANCE) + STEP_BLOCKS))
                .max().orElseThrow() / STRONGEST_RAY;
    }

    static Vec middleOf(Block block) {
        return new Vec(block.getX() + 0.5, block.getY() + 0.5, block.getZ() + 0.5);
    }

    private double mean(ToDoubleFunction<Block> axis) {
        return blocks.stream().mapToDouble(axis).average().orElseThrow() + 0.5;
    }

    private static double distance(Vec from, Vec to) {
        return Vector3d.distance(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
    }
}
