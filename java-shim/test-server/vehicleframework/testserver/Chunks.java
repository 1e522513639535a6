package vehicleframework.testserver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.bukkit.Chunk;
import org.bukkit.entity.Player;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.event.world.EntitiesLoadEvent;

/**
 * Loads a world's chunks around players, tickets and requests, and unloads the rest. Their entities are at first only
 * dormant: neither valid nor dead, and back as they were if the chunk returns. Their removal comes later.
 */
public final class Chunks {
    private final TestWorld world;
    private final Map<TestChunk, ChunkBlocks> blocks = new HashMap<>();
    private final Map<TestChunk, List<TestEntity>> savedEntities = new HashMap<>();
    private final Set<TestChunk> loaded = new LinkedHashSet<>();
    private final Map<TestChunk, Integer> ticksWaited = new HashMap<>();
    private final Map<TestChunk, List<Consumer<? super Chunk>>> requests = new LinkedHashMap<>();
    /** With the ticks that each has been so. */
    private final Map<TestEntity, Integer> dormant = new LinkedHashMap<>();
    final Set<TestChunk> tickets = new LinkedHashSet<>();
    private int viewDistance = 4;
    private int delayTicks;
    private int dormantTicks = 3;
    private boolean mayWait;
    private boolean changingStatus;

    Chunks(TestWorld world) {
        this.world = world;
    }

    public void setViewDistance(int chunks) {
        viewDistance = chunks;
    }

    /** How long a chunk takes to arrive once it is wanted. */
    public void setLoadDelay(int ticks) {
        delayTicks = ticks;
    }

    /** On a server this lasts for as long as a player or a ticket is a few chunks away. */
    public void setDormancy(int ticks) {
        dormantTicks = ticks;
    }

    /** Lets one call wait for a chunk. */
    public void expectSynchronousLoad() {
        mayWait = true;
    }

    public boolean isLoaded(int x, int z) {
        return loaded.contains(new TestChunk(world, x, z));
    }

    public int ticketCount() {
        return tickets.size();
    }

    ChunkBlocks blocksOf(TestChunk chunk) {
        return blocks.computeIfAbsent(chunk, fresh -> new ChunkBlocks());
    }

    void requireLoaded(TestChunk chunk, String method) {
        if (mayWait && !loaded.contains(chunk)) {
            mayWait = false;
            load(chunk);
        } else if (!loaded.contains(chunk)) {
            throw world.server.log.fault(method + " would wait for chunk " + chunk.x() + ", " + chunk.z() + " to load");
        }
    }

    /** Paper refuses to add or remove an entity while it is loading or unloading others. */
    void requireSettled(String method) {
        if (changingStatus) {
            throw world.server.log.fault(method + " was called while a chunk was loading or unloading");
        }
    }

    void request(TestChunk chunk, Consumer<? super Chunk> callback) {
        requests.computeIfAbsent(chunk, first -> new ArrayList<>()).add(callback);
    }

    boolean isDormant(TestEntity entity) {
        return dormant.containsKey(entity);
    }

    void wake(TestEntity entity) {
        if (dormant.remove(entity) != null) {
            world.add(entity);
        }
    }

    void tick() {
        wakeWhereLoaded();
        dormant.replaceAll((entity, ticks) -> ticks + 1);
        putAway(dormant.keySet().stream().filter(entity -> dormant.get(entity) >= dormantTicks).toList());
        Set<TestChunk> wanted = wanted();
        ticksWaited.keySet().retainAll(wanted);
        loaded.stream().filter(chunk -> !wanted.contains(chunk)).toList().forEach(this::unload);
        for (TestChunk chunk : wanted) {
            if (!loaded.contains(chunk) && ticksWaited.merge(chunk, 1, Integer::sum) > delayTicks) {
                load(chunk);
            }
            if (loaded.contains(chunk) && requests.containsKey(chunk)) {
                requests.remove(chunk).forEach(callback -> callback.accept(chunk));
            }
        }
    }

    void load(TestChunk chunk) {
        ticksWaited.remove(chunk);
        if (loaded.add(chunk)) {
            List<TestEntity> entities = Objects.requireNonNullElse(savedEntities.remove(chunk), List.of());
            entities.forEach(world::add);
            wakeWhereLoaded();
            changingStatus = true;
            world.server.events.raise(new ChunkLoadEvent(world, chunk));
            world.server.events.raise(new EntitiesLoadEvent(world, chunk, List.copyOf(entities)));
            changingStatus = false;
        }
    }

    void unloadAll() {
        requests.clear();
        tickets.clear();
        List.copyOf(loaded).forEach(this::unload);
        putAway(List.copyOf(dormant.keySet()));
    }

    private void unload(TestChunk chunk) {
        changingStatus = true;
        world.server.events.raise(new ChunkUnloadEvent(world, chunk));
        loaded.remove(chunk);
        world.present.in(chunk).stream().filter(entity -> !(entity instanceof Player)).toList().forEach(entity -> {
            world.present.remove(entity);
            dormant.put(entity, 0);
        });
        changingStatus = false;
    }

    private void wakeWhereLoaded() {
        dormant.keySet().stream().filter(entity -> loaded.contains(entity.chunk())).toList().forEach(this::wake);
    }

    private void putAway(List<TestEntity> entities) {
        changingStatus = true;
        entities.stream().filter(TestEntity::isPersistent).forEach(
                entity -> savedEntities.computeIfAbsent(entity.chunk(), first -> new ArrayList<>()).add(entity));
        entities.forEach(TestEntity::discard);
        changingStatus = false;
    }

    private Set<TestChunk> wanted() {
        Set<TestChunk> wanted = new LinkedHashSet<>(tickets);
        wanted.addAll(requests.keySet());
        for (ServerPlayer player : world.players()) {
            TestChunk centre = player.chunk();
            for (int x = centre.x() - viewDistance; x <= centre.x() + viewDistance; x++) {
                for (int z = centre.z() - viewDistance; z <= centre.z() + viewDistance; z++) {
                    wanted.add(new TestChunk(world, x, z));
                }
            }
        }
        return wanted;
    }
}
