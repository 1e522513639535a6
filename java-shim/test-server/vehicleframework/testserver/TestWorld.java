package vehicleframework.testserver;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.World;
import org.bukkit.WorldBorder;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Entity;
import org.bukkit.entity.FallingBlock;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.entity.Shulker;
import org.bukkit.event.entity.EntityShootBowEvent;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.event.world.WorldLoadEvent;
import org.bukkit.event.world.WorldUnloadEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.BoundingBox;

/** A flat world whose surface is at y = 64. Methods without {@code @Override} are for tests, and are not counted. */
public final class TestWorld implements World {
    private record Border(Location getCenter, double getSize) implements WorldBorder { }

    private record Broadcast(Point from, double reach, Consumer<ServerPlayer> receive) { }

    final BukkitServer server;
    final Chunks chunks = new Chunks(this);
    final Population present = new Population(this);
    final Map<TestBlock, TestInventory> containers = new HashMap<>();
    boolean pvp = true;
    private final List<Broadcast> broadcasts = new ArrayList<>();
    private final Blasts blasts = new Blasts(this);
    private final Tags tags = new Tags();
    private final Tags savedTags = new Tags();
    private final String name;
    private List<TestEntity> savedEntities = List.of();
    private boolean peaceful;
    private Border border = new Border(new Location(this, 0, 0, 0, 0, 0), 59_999_968);

    TestWorld(BukkitServer server, String name) {
        this.server = server;
        this.name = name;
    }

    public Chunks chunks() {
        return chunks;
    }

    /** Every loaded entity but the players. */
    public List<TestEntity> entities() {
        return present.all().stream().filter(entity -> !(entity instanceof Player)).toList();
    }

    public <T extends TestEntity> List<T> entities(Class<T> type) {
        return present.all().stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** Of any kind, such as {@code horse}. */
    public TestMob spawnMob(String kind, Point at) {
        TestMob mob = new TestMob(this, at, kind);
        add(mob);
        return mob;
    }

    public TestLiving spawnArmorStand(Point at, boolean visible, boolean marker) {
        TestStand stand = new TestStand(this, at, visible, marker);
        add(stand);
        return stand;
    }

    /** A player's health, game mode and velocity, and the particles that they see. */
    public TestLiving bodyOf(TestPlayer player) {
        return (TestLiving) player.entity();
    }

    /** From the player's eyes: an {@code arrow}, a {@code trident} or another projectile, in blocks per tick. */
    public TestMissile shoot(TestPlayer shooter, String kind, Point velocity) {
        return launch(shooter, TestMissile.of(this, shooter.position().plus(0, 1.5, 0), kind), velocity);
    }

    /** An arrow from the bow in the player's hand. One from a bow that is fully drawn is critical. */
    public TestMissile shootBow(TestPlayer shooter, Point velocity, boolean fullyDrawn) {
        TestMissile arrow = TestMissile.of(this, shooter.position().plus(0, 1.5, 0), "arrow");
        arrow.critical = fullyDrawn;
        server.events.raise(new EntityShootBowEvent(shooter.entity(), shooter.inventory().getItemInMainHand(), arrow));
        return launch(shooter, arrow, velocity);
    }

    private TestMissile launch(TestPlayer shooter, TestMissile missile, Point velocity) {
        missile.velocity = velocity;
        missile.setShooter(shooter.entity());
        if (server.events.raise(new ProjectileLaunchEvent(missile))) {
            add(missile);
        }
        return missile;
    }

    public Blasts blasts() {
        return blasts;
    }

    public void setPvp(boolean allowed) {
        pvp = allowed;
    }

    /** Takes the worst case, in which a shulker counts as a monster and its spawn throws. */
    public void makePeaceful() {
        peaceful = true;
    }

    /** Sets a block without an event, as WorldEdit and {@code /setblock} do. */
    public void setBlock(int x, int y, int z, String block) {
        fill(x, y, z, x, y, z, block);
    }

    /** Likewise, from the least corner to the greatest, both included. */
    public void fill(int x1, int y1, int z1, int x2, int y2, int z2, String block) {
        Materials.State state = Materials.blockState(block);
        for (int x = x1; x <= x2; x++) {
            for (int y = y1; y <= y2; y++) {
                for (int z = z1; z <= z2; z++) {
                    new TestBlock(this, x, y, z).set(state);
                }
            }
        }
    }

    /** The block's name, without its state. */
    public String blockAt(int x, int y, int z) {
        return new TestBlock(this, x, y, z).state().name();
    }

    /** A barrel that holds the stack. */
    public void placeBarrel(int x, int y, int z, TestItem stack) {
        TestInventory inventory = new TestInventory(27, "Barrel");
        inventory.addItem(stack);
        setBlock(x, y, z, "barrel");
        containers.put(new TestBlock(this, x, y, z), inventory);
    }

    public void setBorder(double centreX, double centreZ, double size) {
        border = new Border(new Location(this, centreX, 0, centreZ, 0, 0), size);
    }

    public void load() {
        server.worlds.put(name, this);
        server.events.raise(new WorldLoadEvent(this));
    }

    public void unload() {
        if (!players().isEmpty()) {
            throw new AssertionError("A world with players in it cannot be unloaded");
        }
        if (server.events.raise(new WorldUnloadEvent(this))) {
            chunks.unloadAll();
            server.worlds.remove(name);
        }
    }

    /** Its data and its loaded entities, as at an autosave. Blocks count as saved at once. */
    public void save() {
        savedTags.values().clear();
        savedTags.values().putAll(tags.values());
        savedEntities = entities().stream().filter(TestEntity::isPersistent).toList();
    }

    /** Hands the sounds and particles so far to the players in their reach, as each tick does. */
    public void sendBroadcasts() {
        List<ServerPlayer> audience = players();
        for (Broadcast broadcast : broadcasts) {
            audience.stream()
                    .filter(player -> player.position.distanceTo(broadcast.from) < broadcast.reach)
                    .forEach(broadcast.receive);
        }
        broadcasts.clear();
    }

    /** Back to the last save. */
    void crash() {
        tags.values().clear();
        tags.values().putAll(savedTags.values());
        List.copyOf(present.all()).forEach(present::remove);
        savedEntities.forEach(present::add);
        chunks.unloadAll();
    }

    List<ServerPlayer> players() {
        return server.online.values().stream().filter(player -> player.world == this).toList();
    }

    void add(TestEntity entity) {
        present.add(entity);
    }

    void tick() {
        sendBroadcasts();
        entities(TestLiving.class).forEach(TestLiving::recover);
        List.copyOf(present.all()).forEach(TestEntity::tick);
        chunks.tick();
    }

    private TestEntity make(Class<?> type, Point at) {
        if (peaceful && type == Shulker.class) {
            throw new IllegalStateException("No monster spawns in a peaceful world");
        }
        return switch (type.getSimpleName()) {
            case "Interaction" -> new TestInteraction(this, at);
            case "Shulker" -> new TestShulker(this, at);
            case "Sheep" -> new TestMob.Lamb(this, at);
            case "Arrow" -> TestMissile.of(this, at, "arrow");
            case "TNTPrimed" -> new Blasts.Tnt(this, at, null);
            case "AreaEffectCloud" -> new TestCloud(this, at);
            default -> new TestDisplay(this, at);
        };
    }

    private TestChunk loadedChunk(String method, TestChunk chunk) {
        server.calls.count(method);
        chunks.requireLoaded(chunk, method);
        return chunk;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public UUID getUID() {
        return new UUID(1, name.hashCode());
    }

    @Override
    public PersistentDataContainer getPersistentDataContainer() {
        return server.calls.count("getPersistentDataContainer", tags);
    }

    @Override
    public int getMinHeight() {
        return ChunkBlocks.BOTTOM;
    }

    @Override
    public Location getSpawnLocation() {
        return server.calls.count("getSpawnLocation", new Location(this, 0, 64, 0, 0, 0));
    }

    @Override
    public int getMaxHeight() {
        return ChunkBlocks.TOP;
    }

    @Override
    public WorldBorder getWorldBorder() {
        return server.calls.count("getWorldBorder", border);
    }

    @Override
    public Block getBlockAt(int x, int y, int z) {
        return new TestBlock(this, x, y, z);
    }

    @Override
    public boolean isChunkLoaded(int x, int z) {
        return server.calls.count("isChunkLoaded", chunks.isLoaded(x, z));
    }

    @Override
    public Chunk getChunkAt(int x, int z) {
        return loadedChunk("getChunkAt", new TestChunk(this, x, z));
    }

    @Override
    public void getChunkAtAsync(int x, int z, boolean generate, boolean urgent, Consumer<? super Chunk> callback) {
        server.countPaperOnly("getChunkAtAsync");
        chunks.request(new TestChunk(this, x, z), callback);
    }

    @Override
    public boolean addPluginChunkTicket(int x, int z, Plugin plugin) {
        if (plugin != server.plugin) {
            throw server.log.fault("A disabled plugin added a chunk ticket");
        }
        return chunks.tickets.add(loadedChunk("addPluginChunkTicket", new TestChunk(this, x, z)));
    }

    @Override
    public boolean removePluginChunkTicket(int x, int z, Plugin plugin) {
        return server.calls.count("removePluginChunkTicket", chunks.tickets.remove(new TestChunk(this, x, z)));
    }

    @Override
    public List<Entity> getEntities() {
        return server.calls.count("getEntities", List.copyOf(present.all()));
    }

    @Override
    public <T extends Entity> T spawn(Location location, Class<T> type, Consumer<? super T> setUp) {
        Point at = Point.of(location);
        loadedChunk("spawn", TestChunk.around(this, at));
        chunks.requireSettled("spawn");
        TestEntity entity = make(type, at);
        setUp.accept(type.cast(entity));
        if (server.events.raise(new EntitySpawnEvent(entity))) {
            add(entity);
        }
        return type.cast(entity);
    }

    @Override
    public FallingBlock spawnFallingBlock(Location location, BlockData data) {
        TestFallingBlock falling = new TestFallingBlock(this, Point.of(location), (Materials.State) data);
        loadedChunk("spawnFallingBlock", falling.chunk());
        if (server.events.raise(new EntitySpawnEvent(falling))) {
            add(falling);
        }
        return falling;
    }

    @Override
    public Item dropItem(Location location, ItemStack stack) {
        DroppedItem dropped = new DroppedItem(this, Point.of(location), (TestItem) stack);
        loadedChunk("dropItem", dropped.chunk());
        add(dropped);
        return dropped;
    }

    @Override
    public void playSound(Location location, String sound, float volume, float pitch) {
        server.calls.count("playSound");
        if (!sound.matches("[a-z0-9_.:/-]+")) {
            throw new IllegalArgumentException("Not a resource location: " + sound);
        }
        broadcasts.add(
                new Broadcast(Point.of(location), 16 * Math.max(volume, 1), player -> player.screen.sounds.add(sound)));
    }

    @Override
    public <T extends Entity> T createEntity(Location location, Class<T> type) {
        return server.calls.count("createEntity", type.cast(make(type, Point.of(location))));
    }

    @Override
    public Collection<Entity> getNearbyEntities(BoundingBox box) {
        server.calls.count("getNearbyEntities");
        return Collections.unmodifiableList(present.overlapping(box));
    }

    @Override
    public <T> void spawnParticle(Particle particle, Location at, int count, double x, double y, double z, double extra,
            T data, boolean force) {
        server.calls.count("spawnParticle");
        TestParticle sent = TestParticle.of(particle, at, count, new Point(x * extra, y * extra, z * extra), data);
        broadcasts.add(new Broadcast(sent.position(), force ? 512 : 32, player -> player.particles().add(sent)));
    }

    @Override
    public boolean createExplosion(Location at, float power, boolean setFire, boolean breakBlocks, Entity source) {
        loadedChunk("createExplosion", TestChunk.around(this, Point.of(at)));
        return blasts.byPlugin(Point.of(at), power, setFire, breakBlocks, (TestEntity) source);
    }
}
