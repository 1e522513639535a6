package vehicleframework.testserver;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.util.BoundingBox;

/** A world's loaded entities, in the order of their coming. As on Paper, they are also kept by id and by chunk. */
final class Population {
    /** Paper looks this far beyond a box for the middles of the entities that reach into it. */
    private static final int MARGIN_BLOCKS = 2;

    private final TestWorld world;
    private final Map<UUID, TestEntity> byId = new LinkedHashMap<>();
    private final Map<TestChunk, List<TestEntity>> byChunk = new HashMap<>();

    Population(TestWorld world) {
        this.world = world;
    }

    Collection<TestEntity> all() {
        return byId.values();
    }

    /** Null if there is none. */
    TestEntity withId(UUID id) {
        return byId.get(id);
    }

    List<TestEntity> in(TestChunk chunk) {
        return byChunk.getOrDefault(chunk, List.of());
    }

    List<TestEntity> overlapping(BoundingBox box) {
        TestChunk least = TestChunk.around(
                world, new Point(box.getMinX() - MARGIN_BLOCKS, 0, box.getMinZ() - MARGIN_BLOCKS));
        TestChunk greatest = TestChunk.around(
                world, new Point(box.getMaxX() + MARGIN_BLOCKS, 0, box.getMaxZ() + MARGIN_BLOCKS));
        List<TestEntity> found = new ArrayList<>();
        for (int z = least.z(); z <= greatest.z(); z++) {
            for (int x = least.x(); x <= greatest.x(); x++) {
                for (TestEntity entity : in(new TestChunk(world, x, z))) {
                    if (entity.overlaps(box)) {
                        found.add(entity);
                    }
                }
            }
        }
        return found;
    }

    void add(TestEntity entity) {
        if (entity.filedUnder == null) {
            byId.put(entity.getUniqueId(), entity);
            file(entity);
        }
    }

    void remove(TestEntity entity) {
        if (entity.filedUnder != null) {
            byId.remove(entity.getUniqueId());
            unfile(entity);
        }
    }

    /** Call when a loaded entity has entered another chunk. */
    void refile(TestEntity entity) {
        unfile(entity);
        file(entity);
    }

    private void file(TestEntity entity) {
        TestChunk chunk = entity.chunk();
        entity.filedX = chunk.x();
        entity.filedZ = chunk.z();
        entity.filedUnder = byChunk.computeIfAbsent(chunk, first -> new ArrayList<>());
        entity.filedUnder.add(entity);
    }

    private void unfile(TestEntity entity) {
        entity.filedUnder.remove(entity);
        entity.filedUnder = null;
    }
}
