package vehicleframework.paper.terrain;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.bukkit.Server;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.util.BoundingBox;
import vehicleframework.bridge.Event;
import vehicleframework.paper.base.Reporter;

/** One epoch's numbers for block states. Any thread may number a state; only the main thread can measure it. */
final class BlockStates {
    static final int AIR = 0;

    private final Reporter reporter;
    private final Map<BlockData, Integer> numbers = new ConcurrentHashMap<>();
    private final AtomicInteger lastNumber = new AtomicInteger(AIR);
    private final BitSet defined = new BitSet();

    BlockStates(Server server, Reporter reporter) {
        this.reporter = reporter;
        numbers.put(server.createBlockData("air"), AIR);
    }

    int numberOf(BlockData state) {
        return numbers.computeIfAbsent(state, unseen -> lastNumber.incrementAndGet());
    }

    /** The number of the state that the block has now, which the core has been told of when this returns. */
    int define(Block block) {
        BlockData state = block.getBlockData();
        int number = numberOf(state);
        if (!defined.get(number)) {
            report(number, state.getAsString(), block.getCollisionShape().getBoundingBoxes());
        }
        return number;
    }

    /** Defines a number by a block that was seen to have its state. False if that block has changed since. */
    boolean define(int number, Supplier<Block> example) {
        if (number == AIR && !defined.get(AIR)) { // Stands for empty sections too, whatever kind of air they hold.
            report(AIR, "minecraft:air", List.of());
        }
        return defined.get(number) || define(example.get()) == number;
    }

    private void report(int number, String name, Collection<BoundingBox> shape) {
        defined.set(number);
        reporter.report(new Event.BlockState(number, name, shape.stream().map(BlockStates::corners).toList()));
    }

    private static List<Double> corners(BoundingBox box) {
        return List.of(box.getMinX(), box.getMinY(), box.getMinZ(), box.getMaxX(), box.getMaxY(), box.getMaxZ());
    }
}
