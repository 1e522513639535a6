package vehicleframework.testserver;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.bukkit.event.Event;
import org.bukkit.plugin.java.JavaPlugin;

/**
 * A small, strict Paper that runs the real jar. The thread that creates it is its main thread, and time passes only in
 * {@link #tick} and {@link #await}. Its worlds, players and folder outlast {@link #restart}.
 */
public final class TestServer implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(50);
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final Duration PATIENCE_FOR_INSTALL = Duration.ofMinutes(10);

    private final Path folder;
    private final BukkitServer bukkit;
    private final OtherPlugin otherPlugin;
    private final Map<String, TestPlayer> players = new LinkedHashMap<>();
    private final TestWorld world;
    private final SharedRuntime runtime;
    private Supplier<JavaPlugin> source;
    private CoreProbe core;
    private boolean paced;
    private long nextTickNanos = System.nanoTime();

    /** {@code folder} is the server's own: the plugin's is made within it. */
    public TestServer(Path folder, Version version) {
        this.folder = folder;
        bukkit = new BukkitServer(version);
        otherPlugin = new OtherPlugin(bukkit);
        world = loadWorld("world");
        runtime = new SharedRuntime(pluginFolder());
    }

    /** Enables the plugin from its jar. As on a real server, this returns before the core runs. */
    public TestServer start() {
        runtime.borrow();
        return start(() -> bukkit.jar.load(bukkit.plugins, bukkit.version));
    }

    /** Enables a plugin that the test makes, such as one with a scripted core. */
    public TestServer start(Supplier<JavaPlugin> plugins) {
        source = plugins;
        return enablePlugin();
    }

    /** Enables a new instance of the plugin that was last started. */
    public TestServer enablePlugin() {
        Path relative = Path.of("").toAbsolutePath().relativize(pluginFolder().toAbsolutePath());
        bukkit.enable(source.get(), relative.toFile());
        core = new CoreProbe(bukkit.plugin);
        return this;
    }

    /** Disables the plugin while the players stay, as a plugin manager can. */
    public void disablePlugin() {
        core = null;
        bukkit.disable();
        bukkit.log.throwFirstFault();
    }

    /** Shuts down in Paper's order: the plugin is disabled first, and so hears no player quit. */
    public void stop() {
        disablePlugin();
        players.values().stream().filter(TestPlayer::isOnline).forEach(TestPlayer::quit);
        bukkit.worlds.values().forEach(TestWorld::save);
        bukkit.worlds.values().forEach(loaded -> loaded.chunks.unloadAll());
    }

    /**
     * The server dies between two ticks: the plugin is not disabled, and players and worlds are as they were last
     * saved. A core that the test has not killed first finds the server gone. Players must join again.
     */
    public TestServer crashAndRestart() {
        core.cutOff(PATIENCE);
        bukkit.crash();
        players.values().stream().filter(TestPlayer::isOnline).forEach(TestPlayer::cutOff);
        bukkit.worlds.values().forEach(TestWorld::crash);
        return enablePlugin();
    }

    /** Players must join again afterwards. */
    public TestServer restart() {
        stop();
        return enablePlugin();
    }

    @Override
    public void close() {
        stop();
        runtime.lendCore();
    }

    /** Paced, it ticks 20 times a second whatever the core does. Otherwise each tick waits for the core's answer. */
    public TestServer paced(boolean inRealTime) {
        paced = inRealTime;
        return this;
    }

    /** Hides the internal {@code setPos}, as a server with other names for its internals would. */
    public TestServer withoutSetPos() {
        bukkit.offersSetPos = false;
        return this;
    }

    /** Until released, the plugin's background tasks do not start. */
    public void holdBackgroundTasks(boolean hold) {
        bukkit.scheduler.holdBackgroundTasks(hold);
    }

    public void tick(int ticks) {
        for (int done = 0; done < ticks; done++) {
            tick();
        }
    }

    public void tick() {
        if (paced || core != null && !isCoreRunning()) { // A core starts in real time.
            nextTickNanos = Math.max(nextTickNanos + TICK.toNanos(), System.nanoTime());
            while (System.nanoTime() < nextTickNanos) {
                LockSupport.parkNanos(nextTickNanos - System.nanoTime());
            }
        }
        bukkit.tick(!paced);
        if (!paced && core != null && !core.catchesUpWithin(PATIENCE)) {
            throw waitedInVain();
        }
        bukkit.log.throwFirstFault();
    }

    /** Ticks until the condition holds, and fails the test if it never does. */
    public void await(BooleanSupplier condition) {
        repeat(this::tick, condition, PATIENCE);
    }

    /** Ticks until the core runs, which the first time includes installing its packages. */
    public TestServer awaitCore() {
        return awaitCore("running");
    }

    /** Likewise, until the core has this {@link #coreStatus}. */
    public TestServer awaitCore(String status) {
        repeat(this::tick, () -> coreStatus().equals(status), PATIENCE_FOR_INSTALL);
        return this;
    }

    /** {@code running}, or the key of the message that says why not. */
    public String coreStatus() {
        return core.status();
    }

    /** The core's process, for a test to kill or suspend. */
    public Optional<ProcessHandle> coreProcess() {
        return ProcessHandle.current().children()
                .filter(child -> child.info().commandLine().orElse("").contains(pluginFolderName()))
                .findAny();
    }

    /** A player who has been here before is where they left, with what they had. */
    public TestPlayer join(String name) {
        TestPlayer player = players.computeIfAbsent(name, first -> new TestPlayer(bukkit, name, world));
        player.join();
        return player;
    }

    public TestWorld world() {
        return world;
    }

    public TestWorld loadWorld(String name) {
        TestWorld added = new TestWorld(bukkit, name);
        added.load();
        return added;
    }

    public Console console() {
        return bukkit.console;
    }

    public OtherPlugin otherPlugin() {
        return otherPlugin;
    }

    public ServerLog log() {
        return bukkit.log;
    }

    public Calls calls() {
        return bukkit.calls;
    }

    public int timesRaised(Class<? extends Event> type) {
        return bukkit.events.timesRaised(type);
    }

    public Path pluginFolder() {
        return folder.resolve(pluginFolderName());
    }

    private String pluginFolderName() {
        return "plugins" + File.separator + bukkit.jar.name();
    }

    private boolean isCoreRunning() {
        return coreStatus().equals("running");
    }

    private void repeat(Runnable step, BooleanSupplier until, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        while (!until.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                throw waitedInVain();
            }
            step.run();
        }
    }

    private AssertionError waitedInVain() {
        return new AssertionError("Waited in vain. The log:\n" + String.join("\n", bukkit.log.lines()));
    }
}
