package vehicleframework.testserver;

import java.io.File;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarFlag;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemFactory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.ServicesManager;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.scoreboard.ScoreboardManager;

/** The server as the plugin sees it, and the parts that all of its objects share. */
final class BukkitServer implements Server {
    final Version version;
    final PluginJar jar = new PluginJar();
    final Permissions permissions = new Permissions(jar.path());
    final ServerLog log = new ServerLog();
    final Calls calls = new Calls(log);
    final Scheduler scheduler = new Scheduler(log);
    final EventBus events;
    final Plugins plugins = new Plugins(this);
    final Services services = new Services();
    final Scoreboards scoreboards = new Scoreboards(this);
    final Console console = new Console(this);
    final Map<String, TestWorld> worlds = new LinkedHashMap<>();
    final Map<UUID, ServerPlayer> online = new LinkedHashMap<>();
    boolean offersSetPos;
    /** Null while it is not enabled. */
    JavaPlugin plugin;

    BukkitServer(Version version) {
        this.version = version;
        events = new EventBus(version);
        offersSetPos = version.isPaper();
    }

    void enable(JavaPlugin loaded, File dataFolder) {
        ItemStack.attach(new ItemBytes(this));
        EntityExplodeEvent.attach(events.handlersOf(EntityExplodeEvent.class));
        PotionEffectType.attach(TestCloud::effectNamed);
        plugin = loaded;
        plugin.attach(this, newLogger(), dataFolder, jar.path().toFile());
        plugin.setVersion(jar.version());
        scheduler.setPluginEnabled(true);
        plugin.onEnable();
    }

    Logger newLogger() {
        Logger logger = Logger.getAnonymousLogger();
        logger.setUseParentHandlers(false);
        logger.addHandler(log);
        return logger;
    }

    /** A plugin hears no event and can schedule nothing while it is being disabled. */
    void disable() {
        JavaPlugin leaving = plugin;
        if (leaving != null) {
            plugin = null;
            events.unregister(leaving);
            scheduler.setPluginEnabled(false);
            leaving.onDisable();
            jar.unload();
        }
    }

    /** The plugin is gone without a word. */
    void crash() {
        events.unregister(plugin);
        scheduler.setPluginEnabled(false);
        plugin = null;
        jar.unload();
    }

    void tick(boolean waitForBackground) {
        scheduler.tick(waitForBackground);
        List.copyOf(worlds.values()).forEach(TestWorld::tick);
    }

    void dispatch(CommandSender sender, String line) {
        String[] words = line.split(" ");
        if (plugins.dispatch(sender, words)) {
            return;
        }
        Command command = command(words[0]);
        plugin.onCommand(sender, command, command.getName(), Arrays.copyOfRange(words, 1, words.length));
    }

    List<String> complete(CommandSender sender, String line) {
        String[] words = line.split(" ", -1);
        Command command = command(words[0]);
        return plugin.onTabComplete(sender, command, command.getName(), Arrays.copyOfRange(words, 1, words.length));
    }

    private Command command(String word) {
        String name = word.replaceFirst("^/", "").toLowerCase(Locale.ROOT);
        if (plugin == null || !jar.hasCommand(name)) {
            throw new AssertionError("Unknown command: " + word);
        }
        return new Command(name) { };
    }

    /** Counts a call that only Paper has. */
    void countPaperOnly(String method) {
        if (!version.isPaper()) {
            throw new NoSuchMethodError(method);
        }
        calls.count(method);
    }

    @Override
    public String getName() {
        return version.isPaper() ? "Paper" : "CraftBukkit";
    }

    @Override
    public String getVersion() {
        return "test server (" + version + ")";
    }

    @Override
    public String getMinecraftVersion() {
        countPaperOnly("getMinecraftVersion");
        return version.name().replace("PAPER_", "").replace('_', '.');
    }

    @Override
    public List<World> getWorlds() {
        return calls.count("getWorlds", List.copyOf(worlds.values()));
    }

    @Override
    public World getWorld(String name) {
        return calls.count("getWorld", worlds.get(name));
    }

    @Override
    public Collection<? extends Player> getOnlinePlayers() {
        return calls.count("getOnlinePlayers", online.values());
    }

    @Override
    public Player getPlayer(UUID id) {
        return calls.count("getPlayer", online.get(Objects.requireNonNull(id)));
    }

    @Override
    public Entity getEntity(UUID id) {
        calls.count("getEntity");
        return worlds.values().stream()
                .map(world -> world.present.withId(id)).filter(Objects::nonNull).findAny().orElse(null);
    }

    @Override
    public ConsoleCommandSender getConsoleSender() {
        return console;
    }

    @Override
    public PluginManager getPluginManager() {
        return plugins;
    }

    @Override
    public ServicesManager getServicesManager() {
        return services;
    }

    @Override
    public BukkitScheduler getScheduler() {
        return scheduler;
    }

    @Override
    public ItemFactory getItemFactory() {
        return name -> calls.count("createItemStack", new TestItem(Materials.named(name), 1));
    }

    @Override
    public BlockData createBlockData(String data) {
        return calls.count("createBlockData", Materials.blockState(data));
    }

    @Override
    public Inventory createInventory(InventoryHolder owner, int size, String title) {
        if (size < 9 || size > 54 || size % 9 != 0) {
            throw new IllegalArgumentException("No chest has " + size + " slots");
        }
        return calls.count("createInventory", new TestInventory(size, title));
    }

    @Override
    public ScoreboardManager getScoreboardManager() {
        return calls.count("getScoreboardManager", scoreboards);
    }

    @Override
    public BossBar createBossBar(String title, BarColor color, BarStyle style, BarFlag... flags) {
        return calls.count("createBossBar", new TestBossBar(calls, title));
    }
}
