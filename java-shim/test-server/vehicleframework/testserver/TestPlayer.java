package vehicleframework.testserver;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.AsyncPlayerChatEvent;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.bukkit.event.player.PlayerAnimationType;
import org.bukkit.event.player.PlayerInputEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerItemHeldEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.scoreboard.ScoreboardManager;

/** A person at a vanilla client. Each action raises the events that it would on the server's version. */
public final class TestPlayer {
    /** Survival's reach, and the slack that the server adds to it. */
    private static final double REACH = 6;
    private static final double EYE_HEIGHT = 1.62;
    private static final double SAFE_FALL = 3;

    String locale = "en_us";
    private final BukkitServer server;
    private final String name;
    private final Screen screen = new Screen();
    private final TestInventory inventory = new TestInventory();
    private final Map<String, Boolean> permissions = new LinkedHashMap<>();
    private ServerPlayer body;
    /** The player's file, which has no cursor. */
    private ServerPlayer savedBody;
    private final TestInventory savedInventory = new TestInventory();
    private boolean op;
    private boolean savedInSeat;

    TestPlayer(BukkitServer server, String name, TestWorld world) {
        this.server = server;
        this.name = name;
        body = new ServerPlayer(this, world, new Point(0.5, ChunkBlocks.SURFACE, 0.5));
        save();
    }

    public UUID id() {
        return new UUID(0, name.hashCode());
    }

    public String name() {
        return name;
    }

    public Screen screen() {
        return screen;
    }

    /** For a test that plays a scoreboard plugin. */
    public ScoreboardManager scoreboards() {
        return server.scoreboards;
    }

    public TestInventory inventory() {
        return inventory;
    }

    /** The player as the plugin sees them. */
    public Player entity() {
        return body;
    }

    /** Of the feet. */
    public Point position() {
        return body.position;
    }

    /** The entity that they ride. */
    public Optional<TestEntity> seat() {
        return Optional.ofNullable(body.vehicle);
    }

    public float fallDistance() {
        return body.fallDistance;
    }

    public boolean isOnline() {
        return body.exists();
    }

    /** Whether they were still riding when the server last saved them on leaving. */
    public boolean wasSavedInSeat() {
        return savedInSeat;
    }

    /** Chooses a language in the client's options. */
    public TestPlayer speak(String language) {
        locale = language;
        return this;
    }

    public TestPlayer op() {
        op = true;
        return this;
    }

    public TestPlayer grant(String permission) {
        permissions.put(permission, true);
        return this;
    }

    /** Takes away even what they have by default. */
    public TestPlayer deny(String permission) {
        permissions.put(permission, false);
        return this;
    }

    boolean may(String permission) {
        return server.permissions.has(permission, op, permissions);
    }

    void join() {
        if (isOnline()) {
            throw new AssertionError(name + " is already online");
        }
        body = savedBody.saved();
        screen.board = server.scoreboards.getMainScoreboard();
        screen.sentBlocks.clear();
        body.world.chunks.load(body.chunk());
        body.world.add(body);
        server.online.put(id(), body);
        server.events.raise(new PlayerJoinEvent(body));
    }

    /** As at an autosave. */
    public void save() {
        savedBody = body.saved();
        savedInventory.copyFrom(inventory);
    }

    /** The event comes before the save. Whatever they still ride after that leaves with them. */
    public void quit() {
        body.closeMenu();
        server.events.raise(new PlayerQuitEvent(body));
        savedInSeat = seat().isPresent();
        seat().ifPresent(TestEntity::discard);
        body.world.present.remove(body);
        server.online.remove(id());
        save();
    }

    /** The server is gone, and with it all that it had not saved. */
    void cutOff() {
        body.world.present.remove(body);
        server.online.remove(id());
        screen.window = null;
        inventory.copyFrom(savedInventory);
    }

    /** As by walking over it. */
    public void pickUp(DroppedItem item) {
        item.offerTo(body);
    }

    public void type(String command) {
        server.dispatch(body, command);
    }

    /** The event comes on another thread. True unless a plugin cancels it, and then everybody reads the line. */
    public boolean chat(String line) {
        boolean said =
                CompletableFuture.supplyAsync(() -> server.events.raise(new AsyncPlayerChatEvent(body, line))).join();
        if (said) {
            server.online.values().forEach(reader -> reader.screen.chat.add("<" + name + "> " + line));
        }
        return said;
    }

    public List<String> pressTab(String typedSoFar) {
        return server.complete(body, typedSoFar);
    }

    /** Holds exactly these keys from now on. */
    public void hold(Key... keys) {
        HeldKeys input = new HeldKeys(Set.of(keys));
        if (!input.equals(body.input)) {
            server.events.raise(new PlayerInputEvent(body, input));
            body.input = input;
        }
    }

    public void releaseKeys() {
        hold();
    }

    public void look(float yaw, float pitch) {
        body.yaw = yaw;
        body.pitch = pitch;
    }

    public void walkTo(double x, double y, double z) {
        body.place(new Point(x, y, z));
        body.world.chunks.load(body.chunk());
    }

    /** As by an admin's command. */
    public void teleport(TestWorld world, double x, double y, double z) {
        world.chunks.load(TestChunk.around(world, new Point(x, y, z)));
        Teleports.move(body, new Location(world, x, y, z, body.yaw, body.pitch));
    }

    public void fall(float blocks) {
        body.fallDistance += blocks;
    }

    /** Drops straight to the flat ground. True if that hurts. */
    public boolean land() {
        boolean hurt = body.fallDistance + position().y() - ChunkBlocks.SURFACE > SAFE_FALL
                && hurt(EntityDamageEvent.DamageCause.FALL);
        walkTo(position().x(), ChunkBlocks.SURFACE, position().z());
        body.fallDistance = 0;
        setFooting(Footing.GROUND);
        return hurt;
    }

    public void setFooting(Footing footing) {
        body.footing = footing;
    }

    /** True unless a plugin cancels the damage. */
    public boolean hurt(EntityDamageEvent.DamageCause cause) {
        return server.events.raise(new EntityDamageEvent(body, cause));
    }

    public void die() {
        body.dead = true;
    }

    /** With both hands, which is the most that a client sends for one click. True unless a plugin cancels it. */
    public boolean rightClick(TestInteraction target) {
        if (!target.exists() || target.distanceTo(position().plus(0, EYE_HEIGHT, 0)) > REACH) {
            throw new AssertionError(name + " at " + position() + " cannot reach the hitbox at " + target.position());
        }
        boolean allowed = true;
        for (EquipmentSlot hand : EquipmentSlot.values()) {
            allowed &= server.events.raise(new PlayerInteractAtEntityEvent(body, target, hand));
            if (!server.version.raisesOneRightClickEvent()) {
                allowed &= server.events.raise(new PlayerInteractEntityEvent(body, target, hand));
            }
        }
        return allowed;
    }

    /** A right click with sneak held for just that long. */
    public boolean sneakClick(TestInteraction target) {
        hold(Key.SHIFT);
        boolean allowed = rightClick(target);
        releaseKeys();
        return allowed;
    }

    /** With both hands and a swing. True if the held item would be placed or used. */
    public boolean rightClickBlock(int x, int y, int z) {
        Block block = body.world.getBlockAt(x, y, z);
        PlayerInteractEvent click = new PlayerInteractEvent(
                body, Action.RIGHT_CLICK_BLOCK, inventory.getItemInMainHand(), EquipmentSlot.HAND, block);
        server.events.raise(click);
        server.events.raise(new PlayerInteractEvent(
                body, Action.RIGHT_CLICK_BLOCK, inventory.offHand, EquipmentSlot.OFF_HAND, block));
        leftClick();
        return !click.isCancelled() && click.useItemInHand() != Event.Result.DENY;
    }

    /** True if the held item would be used. */
    public boolean rightClickAir() {
        PlayerInteractEvent click = new PlayerInteractEvent(
                body, Action.RIGHT_CLICK_AIR, inventory.getItemInMainHand(), EquipmentSlot.HAND, null);
        server.events.raise(click);
        return click.useItemInHand() != Event.Result.DENY;
    }

    /** The first touch of a block, with a swing. True if they would begin to dig it. */
    public boolean leftClickBlock(int x, int y, int z) {
        PlayerInteractEvent click = new PlayerInteractEvent(body, Action.LEFT_CLICK_BLOCK,
                inventory.items().get(inventory.selected), EquipmentSlot.HAND, body.world.getBlockAt(x, y, z));
        server.events.raise(click);
        leftClick();
        return !click.isCancelled();
    }

    public void leftClick() {
        server.events.raise(new PlayerAnimationEvent(body, PlayerAnimationType.ARM_SWING));
    }

    /** True unless a plugin cancels it. */
    public boolean swapHands() {
        boolean allowed = server.events.raise(new PlayerSwapHandItemsEvent(body));
        if (allowed) {
            TestItem held = inventory.items().get(inventory.selected);
            inventory.setItemInMainHand(inventory.offHand);
            inventory.offHand = held;
        }
        return allowed;
    }

    public void mine(int x, int y, int z) {
        if (server.events.raise(new BlockBreakEvent(body.world.getBlockAt(x, y, z)))) {
            body.world.setBlock(x, y, z, "air");
        }
    }

    public void place(int x, int y, int z, String block) {
        if (server.events.raise(new BlockPlaceEvent(body.world.getBlockAt(x, y, z), body))) {
            body.world.setBlock(x, y, z, block);
        }
    }

    /** Puts plain items in the main hand. */
    public void wield(String material, int amount) {
        inventory.setItemInMainHand(new TestItem(Materials.named(material), amount));
    }

    /** From 0, so one less than its key. The slot that is already chosen raises no event. */
    public void selectSlot(int hotbarSlot) {
        if (hotbarSlot != inventory.selected && server.events.raise(new PlayerItemHeldEvent(body, hotbarSlot))) {
            inventory.setHeldItemSlot(hotbarSlot);
        }
    }

    /** Slots beyond the menu's are the player's own. True if an item would move. */
    public boolean clickMenu(int slot) {
        return window().click(slot);
    }

    /** The one that is open, for moving items. */
    public Window window() {
        return Optional.ofNullable(screen.window).orElseThrow(() -> new AssertionError(name + " has no window open"));
    }

    public void closeMenu() {
        body.closeMenu();
    }
}
