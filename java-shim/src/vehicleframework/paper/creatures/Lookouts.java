package vehicleframework.paper.creatures;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.util.BoundingBox;
import vehicleframework.paper.base.ChunkAt;

/**
 * The chunks that are watched for creatures, in squares of four by four. A search goes through every entity there,
 * each block of each vehicle included, so where there are many squares they take turns.
 */
public final class Lookouts {
    static final int LEAST_SEARCHES_PER_TICK = 16;
    public static final int MOST_TICKS_BETWEEN_SEARCHES = 20;
    /** How far below and above a world's blocks a creature is still found. */
    private static final int HEADROOM_BLOCKS = 1024;
    private static final int SIDE_CHUNKS = 4;

    /** By its north-western chunk. */
    private final Map<ChunkAt, Square> squares = new HashMap<>();
    private final Deque<Square> inTurn = new ArrayDeque<>();
    private int neverSearched;

    static final class Square {
        private final ChunkAt corner;
        /** A bit for each chunk. A square with none is done with. */
        private int watched;

        private Square(ChunkAt corner) {
            this.corner = corner;
        }

        boolean holds(ChunkAt chunk) {
            return watched != 0 && corner.equals(cornerOf(chunk));
        }

        boolean watches(ChunkAt chunk) {
            return (watched & bitOf(chunk)) != 0;
        }

        /** Searching a box, unlike asking a chunk, loads nothing. */
        private void search(Consumer<Entity> found) {
            World world = corner.world();
            world.getNearbyEntities(new BoundingBox(
                    corner.x() * 16, world.getMinHeight() - HEADROOM_BLOCKS, corner.z() * 16,
                    (corner.x() + SIDE_CHUNKS) * 16, world.getMaxHeight() + HEADROOM_BLOCKS,
                    (corner.z() + SIDE_CHUNKS) * 16)).forEach(found);
        }
    }

    boolean isEmpty() {
        return squares.isEmpty();
    }

    /** Null if nothing there is watched. */
    Square around(ChunkAt chunk) {
        return squares.get(cornerOf(chunk));
    }

    void watch(ChunkAt chunk) {
        squares.computeIfAbsent(cornerOf(chunk), this::open).watched |= bitOf(chunk);
    }

    void unwatch(ChunkAt chunk) {
        Square square = around(chunk);
        if (square != null) {
            square.watched &= ~bitOf(chunk);
            if (square.watched == 0) {
                squares.remove(square.corner);
            }
        }
    }

    void forget(World world) {
        squares.values().stream().filter(square -> square.corner.world().equals(world))
                .forEach(square -> square.watched = 0);
        squares.values().removeIf(square -> square.watched == 0);
        inTurn.removeIf(square -> square.watched == 0);
    }

    void clear() {
        squares.clear();
        inTurn.clear();
        neverSearched = 0;
    }

    /** Searches the new squares, and those whose turn it is. */
    void search(Consumer<Entity> found) {
        int turns = Math.max(LEAST_SEARCHES_PER_TICK, Math.ceilDiv(inTurn.size(), MOST_TICKS_BETWEEN_SEARCHES));
        for (int left = Math.min(neverSearched + turns, inTurn.size()); left > 0; left--) {
            Square square = inTurn.removeFirst();
            if (square.watched != 0) {
                inTurn.addLast(square);
                square.search(found);
            }
        }
        neverSearched = 0;
    }

    private Square open(ChunkAt corner) {
        inTurn.addFirst(new Square(corner));
        neverSearched++;
        return inTurn.getFirst();
    }

    private static ChunkAt cornerOf(ChunkAt chunk) {
        return new ChunkAt(chunk.world(), chunk.x() & -SIDE_CHUNKS, chunk.z() & -SIDE_CHUNKS);
    }

    private static int bitOf(ChunkAt chunk) {
        return 1 << Math.floorMod(chunk.x(), SIDE_CHUNKS) * SIDE_CHUNKS + Math.floorMod(chunk.z(), SIDE_CHUNKS);
    }
}
