package vehicleframework.paper.terrain;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.bukkit.ChunkSnapshot;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import vehicleframework.bridge.Values.Cell;

/** One reading of a section: made on the main thread, run off it, and looked at again on it once it is done. */
final class SectionReading implements Runnable {
    private final Cell section;
    private final BlockStates states;
    private final Cells earlier;
    private final Map<Integer, Integer> examples = new HashMap<>();
    private final ChunkSnapshot snapshot;
    private final int fromBottom;
    private final boolean inWorld;
    private Cells cells;
    private String packed;
    private volatile boolean done;

    /** {@code earlier} is what the core has, if anything, and must not change until this is done. */
    SectionReading(World world, Cell section, ChunkSnapshot chunk, BlockStates states, Cells earlier) {
        this.section = section;
        this.states = states;
        this.earlier = earlier;
        snapshot = chunk;
        fromBottom = section.y() - (world.getMinHeight() >> 4);
        inWorld = fromBottom >= 0 && section.y() < world.getMaxHeight() >> 4;
    }

    @Override
    public void run() {
        boolean empty = !inWorld || snapshot.isSectionEmpty(fromBottom);
        if (empty) {
            examples.put(BlockStates.AIR, 0);
        }
        cells = new Cells(empty ? new char[] {BlockStates.AIR} : readCells());
        packed = cells.matches(earlier) ? null : cells.pack();
        done = true;
    }

    boolean isDone() {
        return done;
    }

    Cells cells() {
        return cells;
    }

    /** Empty when the core already has these cells. */
    Optional<String> packed() {
        return Optional.ofNullable(packed);
    }

    /** For each state number in the section, the index of a cell that has it. */
    Map<Integer, Integer> examples() {
        return examples;
    }

    private char[] readCells() {
        char[] numbers = new char[Cells.COUNT];
        BlockData previous = null;
        int number = BlockStates.AIR;
        for (int index = 0; index < Cells.COUNT; index++) {
            Cell block = Cells.block(section, index);
            BlockData state = snapshot.getBlockData(block.x() & 15, block.y(), block.z() & 15);
            if (!state.equals(previous)) {
                previous = state;
                number = states.numberOf(state);
                examples.putIfAbsent(number, index);
            }
            numbers[index] = (char) number;
        }
        return numbers;
    }
}
