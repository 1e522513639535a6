package vehicleframework.mockbukkit;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Shulker;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.VoxelShape;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.attribute.AttributeInstanceMock;
import org.mockbukkit.mockbukkit.block.BlockMock;
import org.mockbukkit.mockbukkit.entity.BlockDisplayMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.ShulkerMock;
import org.mockbukkit.mockbukkit.world.ChunkCoordinate;
import org.mockbukkit.mockbukkit.world.ChunkMock;
import org.mockbukkit.mockbukkit.world.Coordinate;
import org.mockbukkit.mockbukkit.world.WorldMock;

/** MockBukkit's flat world, with shapes, tickets, scaled shulkers and displays that move their passengers. */
final class FilledWorld extends WorldMock {
    static final int SURFACE = 5;

    private record Shape(Collection<BoundingBox> getBoundingBoxes) implements VoxelShape {
        @Override
        public boolean overlaps(BoundingBox other) {
            return getBoundingBoxes.stream().anyMatch(other::overlaps);
        }
    }

    /** MockBukkit refuses a teleport with passengers within one world, so this one offers the server's own way. */
    public static final class Carrier extends BlockDisplayMock {
        Carrier(ServerMock server) {
            super(server, UUID.randomUUID());
        }

        public Carrier getHandle() {
            return this;
        }

        public void setPos(double x, double y, double z) {
            setLocation(getLocation().set(x, y, z));
            getPassengers().forEach(rider -> ((EntityMock) rider).setLocation(rider.getLocation().set(x, y, z)));
        }
    }

    private static final class Cube extends ShulkerMock {
        Cube(ServerMock server) {
            super(server, UUID.randomUUID());
            attributes.put(Attribute.SCALE, new AttributeInstanceMock(Attribute.SCALE, 1));
        }
    }

    final Set<ChunkCoordinate> tickets = new HashSet<>();
    private final Map<Coordinate, BlockMock> shaped = new HashMap<>();

    FilledWorld() {
        super(Material.GRASS_BLOCK, 16, SURFACE - 1);
        setName("world");
    }

    @Override
    public BlockMock getBlockAt(Coordinate at) {
        return shaped.computeIfAbsent(at, first -> new BlockMock(
                at.y < SURFACE ? Material.GRASS_BLOCK : Material.AIR, new Location(this, at.x, at.y, at.z)) {
            @Override
            public VoxelShape getCollisionShape() {
                return new Shape(getType().isSolid() ? List.of(new BoundingBox(0, 0, 0, 1, 1, 1)) : List.of());
            }
        });
    }

    @Override
    public ChunkMock getChunkAt(ChunkCoordinate at) {
        super.getChunkAt(at); // Counts it as loaded.
        return new ChunkMock(this, at.getX(), at.getZ()) {
            @Override
            public ChunkSnapshot getChunkSnapshot(boolean heights, boolean biomes, boolean climate, boolean light) {
                return getChunkSnapshot(heights, biomes, climate);
            }
        };
    }

    @Override
    public void getChunkAtAsync(int x, int z, boolean generate, boolean urgent, Consumer<? super Chunk> callback) {
        callback.accept(getChunkAt(x, z));
    }

    @Override
    public boolean addPluginChunkTicket(int x, int z, Plugin plugin) {
        return tickets.add(new ChunkCoordinate(x, z));
    }

    @Override
    public boolean removePluginChunkTicket(int x, int z, Plugin plugin) {
        return tickets.remove(new ChunkCoordinate(x, z));
    }

    @Override
    public <T extends Entity> T spawn(Location location, Class<T> type, Consumer<? super T> setUp) {
        if (type != BlockDisplay.class && type != Shulker.class) {
            return super.spawn(location, type, setUp);
        }
        ServerMock server = MockBukkit.getMock();
        EntityMock entity = type == Shulker.class ? new Cube(server) : new Carrier(server);
        entity.setLocation(location);
        setUp.accept(type.cast(entity));
        server.registerEntity(entity);
        return type.cast(entity);
    }

    @Override
    public void playSound(Location location, String sound, float volume, float pitch) {
    }

    @Override
    public <T> void spawnParticle(Particle particle, Location at, int count, double x, double y, double z, double extra,
            T data, boolean force) {
    }
}
