package vehicleframework.testserver;

import java.util.Objects;
import java.util.Set;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.GameMode;
import org.bukkit.Input;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Player;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.bukkit.scoreboard.Scoreboard;

/** One visit of a player, as the plugin sees it. */
final class ServerPlayer extends TestLiving implements Player {
    /** How far a rider's feet are below the entity that carries them. */
    static final double HIP_HEIGHT = 0.6;

    final Screen screen;
    final TestInventory inventory;
    HeldKeys input = new HeldKeys(Set.of());
    boolean dead;
    private final TestPlayer person;

    ServerPlayer(TestPlayer person, TestWorld world, Point position) {
        super(world, position, person.id());
        this.person = person;
        screen = person.screen();
        inventory = person.inventory();
    }

    /** A held sneak tries to dismount on every tick. */
    @Override
    void tick() {
        screen.sentBlocks.keySet().removeIf(block -> block.world() != world || !isLoaded(block));
        if (input.isSneak() || vehicle != null && !vehicle.exists()) {
            stopRiding();
        }
        if (isCarried()) {
            place(vehicle.position.plus(0, -HIP_HEIGHT, 0));
        }
    }

    /** Getting off is itself a teleport, whose event comes once the player is no longer a passenger. */
    @Override
    void alight(Point at) {
        if (server.events.raise(new PlayerTeleportEvent(this))) {
            place(at);
        }
    }

    /** A new visit, with what the server saves of this one. The seat is not part of that. */
    ServerPlayer saved() {
        ServerPlayer next = new ServerPlayer(person, world, position);
        next.yaw = yaw;
        next.pitch = pitch;
        next.fallDistance = fallDistance;
        next.footing = footing;
        next.tags.values().putAll(tags.values());
        return next;
    }

    private boolean isLoaded(TestBlock block) {
        return world.chunks.isLoaded(block.chunk().x(), block.chunk().z());
    }

    void closeMenu() {
        if (screen.window != null) {
            server.events.raise(new InventoryCloseEvent(screen.window.chest(), this));
            screen.window.close();
            screen.window = null;
        }
    }

    @Override
    public String getName() {
        return person.name();
    }

    @Override
    public boolean hasPermission(String name) {
        return server.calls.count("hasPermission", person.may(name));
    }

    @Override
    boolean isAlive() {
        return super.isAlive() && !dead;
    }

    @Override
    public boolean isSneaking() {
        return server.calls.count("isSneaking", input.isSneak());
    }

    @Override
    public boolean isSprinting() {
        return server.calls.count("isSprinting", input.isSprint());
    }

    @Override
    public boolean isClimbing() {
        return server.calls.count("isClimbing", footing == Footing.LADDER);
    }

    @Override
    public boolean isGliding() {
        return server.calls.count("isGliding", footing == Footing.ELYTRA);
    }

    @Override
    public String getLocale() {
        return server.calls.count("getLocale", person.locale);
    }

    @Override
    public boolean isFlying() {
        return server.calls.count("isFlying", footing == Footing.FLIGHT);
    }

    @Override
    public void remove() {
        throw server.log.fault("A player cannot be removed");
    }

    @Override
    public Input getCurrentInput() {
        return server.calls.count("getCurrentInput", input);
    }

    @Override
    public void sendMessage(String message) {
        screen.chat.add(server.calls.count("sendMessage", message));
    }

    @Override
    public void sendActionBar(String message) {
        server.countPaperOnly("sendActionBar");
        if (!message.isEmpty()) {
            screen.actionBar = message;
        }
    }

    @Override
    public void sendTitle(String title, String subtitle, int fadeIn, int stay, int fadeOut) {
        server.calls.count("sendTitle");
        if (title != null && stay > 0) {
            screen.subtitle = subtitle;
        }
    }

    @Override
    public void playSound(Location location, String sound, float volume, float pitch) {
        screen.sounds.add(server.calls.count("playSound", sound));
    }

    @Override
    public Spigot spigot() {
        return new Spigot() {
            @Override
            public void sendMessage(ChatMessageType position, BaseComponent component) {
                if (server.calls.count("sendMessage", position) == ChatMessageType.ACTION_BAR) {
                    screen.actionBar = component.toLegacyText();
                }
            }
        };
    }

    /** The packet names no world, and a client ignores it outside the chunks that it has. */
    @Override
    public void sendBlockChange(Location at, BlockData data) {
        server.calls.count("sendBlockChange");
        TestBlock block = new TestBlock(
                world, (int) Math.floor(at.getX()), (int) Math.floor(at.getY()), (int) Math.floor(at.getZ()));
        if (isLoaded(block)) {
            screen.sentBlocks.put(block, (Materials.State) data);
        }
    }

    @Override
    public Scoreboard getScoreboard() {
        return server.calls.count("getScoreboard", screen.board);
    }

    @Override
    public void setScoreboard(Scoreboard board) {
        screen.board = server.calls.count("setScoreboard", (TestScoreboard) Objects.requireNonNull(board));
    }

    @Override
    public void saveData() {
        server.calls.count("saveData");
        person.save();
    }

    @Override
    public ItemStack getItemOnCursor() {
        return server.calls.count(
                "getItemOnCursor", TestInventory.orAir(screen.window == null ? null : screen.window.cursor));
    }

    @Override
    public PlayerInventory getInventory() {
        return server.calls.count("getInventory", inventory);
    }

    @Override
    public InventoryView openInventory(Inventory window) {
        server.calls.count("openInventory");
        closeMenu();
        screen.window = new Window(this, (TestInventory) window);
        screen.window.chest().viewers.add(this);
        return screen.window.chest();
    }

    @Override
    public void closeInventory() {
        server.calls.count("closeInventory");
        closeMenu();
    }

    @Override
    public float getAttackCooldown() {
        return server.calls.count("getAttackCooldown", attackCharge);
    }

    @Override
    public boolean breakBlock(Block block) {
        if (block.getWorld() != world) {
            throw server.log.fault("A player cannot break a block in another world");
        }
        world.chunks.requireLoaded(((TestBlock) block).chunk(), "breakBlock");
        boolean allowed = server.calls.count("breakBlock", server.events.raise(new BlockBreakEvent(block)))
                && server.events.raise(new OtherPlugin.BreakEvent(this, (TestBlock) block));
        if (allowed) {
            world.setBlock(block.getX(), block.getY(), block.getZ(), "air");
        }
        return allowed;
    }

    @Override
    public GameMode getGameMode() {
        return server.calls.count("getGameMode", gameMode);
    }

    @Override
    public <T> void spawnParticle(Particle particle, Location at, int count, double x, double y, double z, double extra,
            T data, boolean force) {
        server.calls.count("spawnParticle");
        particles().add(TestParticle.of(particle, at, count, new Point(x * extra, y * extra, z * extra), data));
    }
}
