package vehicleframework.testserver;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.bukkit.ChunkSnapshot;
import org.bukkit.block.data.BlockData;
import vehicleframework.testserver.Materials.State;

/** One chunk's blocks: flat ground whose surface is at y = 64, and the sections that have been changed. */
final class ChunkBlocks {
    static final int BOTTOM = -64;
    static final int TOP = 320;
    static final int SURFACE = 64;
    private static final State AIR = Materials.blockState("air");
    private static final State GRASS = Materials.blockState("grass_block[snowy=false]");
    private static final State STONE = Materials.blockState("stone");

    private final Map<Integer, State[]> changed = new HashMap<>();

    State get(int x, int y, int z) {
        State[] section = changed.get(y >> 4);
        return section == null ? generated(y) : section[index(x, y, z)];
    }

    void set(int x, int y, int z, State state) {
        changed.computeIfAbsent(y >> 4, sectionY -> {
            State[] section = new State[4096];
            Arrays.setAll(section, index -> generated(sectionY * 16 + index / 256));
            return section;
        })[index(x, y, z)] = state;
    }

    /** As on Paper, a section that holds only kinds of air reads as plain air. */
    ChunkSnapshot snapshot(Calls calls, ServerLog log) {
        ChunkBlocks copy = new ChunkBlocks();
        changed.forEach((sectionY, section) -> copy.changed.put(sectionY, section.clone()));
        return new ChunkSnapshot() {
            @Override
            public BlockData getBlockData(int x, int y, int z) {
                if (calls.isMainThread()) {
                    throw log.fault("A snapshot was read cell by cell on the main thread");
                }
                Objects.checkIndex(y - BOTTOM, TOP - BOTTOM);
                return copy.get(Objects.checkIndex(x, 16), y, Objects.checkIndex(z, 16));
            }

            @Override
            public boolean isSectionEmpty(int index) {
                int y = BOTTOM + 16 * Objects.checkIndex(index, (TOP - BOTTOM) / 16);
                State[] section = copy.changed.get(y >> 4);
                return section == null ? y >= SURFACE : Stream.of(section).allMatch(State::isAir);
            }
        };
    }

    private static State generated(int y) {
        if (y >= SURFACE || y < BOTTOM) {
            return AIR;
        }
        return y == SURFACE - 1 ? GRASS : STONE;
    }

    private static int index(int x, int y, int z) {
        return Math.floorMod(y, 16) * 256 + Math.floorMod(z, 16) * 16 + Math.floorMod(x, 16);
    }
}
