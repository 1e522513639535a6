package vehicleframework.paper.terrain;

import java.util.BitSet;
import java.util.Map;
import org.bukkit.ChunkSnapshot;
import org.bukkit.block.Block;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Reporter;

/** Keeps the core's copy of one section true. */
final class WatchedSection {
    private final ChunkAt chunk;
    private final Cell at;
    private final BlockStates states;
    private final Reporter reporter;
    private final BitSet marked = new BitSet(0);
    /** What the core has; null when it has nothing. */
    private Cells sent;
    private SectionReading reading;
    private boolean wanted;

    WatchedSection(ChunkAt chunk, Cell at, BlockStates states, Reporter reporter) {
        this.chunk = chunk;
        this.at = at;
        this.states = states;
        this.reporter = reporter;
    }

    ChunkAt chunk() {
        return chunk;
    }

    int y() {
        return at.y();
    }

    /** Whether it waits for a reading to start. */
    boolean isWanted() {
        return wanted;
    }

    void want() {
        wanted = true;
    }

    boolean wasSent() {
        return sent != null;
    }

    boolean isBeingRead() {
        return reading != null;
    }

    /** Drops the core's copy, and any reading that is under way. */
    void forget() {
        sent = null;
        reading = null;
        marked.clear();
    }

    /** Notes a block that may be about to change. */
    void mark(int index) {
        marked.set(index);
    }

    SectionReading startReading(ChunkSnapshot snapshot) {
        wanted = false;
        reading = new SectionReading(chunk.world(), at, snapshot, states, sent);
        return reading;
    }

    boolean hasFinishedReading() {
        return reading != null && reading.isDone();
    }

    /** Sends the finished reading if it is news. False when it is too old to use, and another is needed. */
    boolean sendReading() {
        SectionReading finished = reading;
        reading = null;
        boolean usable = true;
        for (Map.Entry<Integer, Integer> example : finished.examples().entrySet()) {
            usable &= states.define(example.getKey(), () -> blockAt(Cells.block(at, example.getValue())));
        }
        if (usable) {
            sent = finished.cells();
            finished.packed().ifPresent(
                    cells -> reporter.report(new Event.SectionRead(chunk.world().getName(), at, cells)));
        }
        return usable;
    }

    /** Sends those of the marked blocks that did change. With no copy to correct, the next reading covers them. */
    void sendChanges() {
        if (sent != null) {
            marked.stream().forEach(this::sendIfChanged);
        }
        marked.clear();
    }

    private void sendIfChanged(int index) {
        Cell block = Cells.block(at, index);
        int state = states.define(blockAt(block));
        if (state != sent.get(index)) {
            sent.set(index, state);
            reporter.report(new Event.BlockChanged(chunk.world().getName(), block, state));
        }
    }

    private Block blockAt(Cell block) {
        return chunk.world().getBlockAt(block.x(), block.y(), block.z());
    }
}
