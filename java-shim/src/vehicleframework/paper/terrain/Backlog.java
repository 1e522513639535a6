package vehicleframework.paper.terrain;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Players;

/**
 * Chunks that wait their turn. Those nearest to a player go first, as they will be needed soonest. A tick of waiting
 * counts for a chunk of distance, so that none waits for ever.
 */
final class Backlog {
    private record Entry(ChunkAt chunk, long due, long number) { }

    private final Players players;
    private final Map<ChunkAt, Entry> entries = new HashMap<>();
    private final NavigableSet<Entry> inTurn =
            new TreeSet<>(Comparator.comparingLong(Entry::due).thenComparingLong(Entry::number));
    private long ticks;
    private long added;

    Backlog(Players players) {
        this.players = players;
    }

    void tick() {
        ticks++;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    /** One that waits already keeps its turn. */
    void add(ChunkAt chunk) {
        if (!entries.containsKey(chunk)) {
            Entry entry = new Entry(chunk, ticks + players.distanceTo(chunk), added++);
            entries.put(chunk, entry);
            inTurn.add(entry);
        }
    }

    void remove(ChunkAt chunk) {
        Entry entry = entries.remove(chunk);
        if (entry != null) {
            inTurn.remove(entry);
        }
    }

    ChunkAt takeFirst() {
        ChunkAt first = inTurn.removeFirst().chunk;
        entries.remove(first);
        return first;
    }
}
