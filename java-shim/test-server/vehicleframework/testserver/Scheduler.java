package vehicleframework.testserver;

import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.bukkit.plugin.Plugin;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.scheduler.BukkitTask;

/** Runs the plugin's timers, and starts its background tasks on the tick after they were asked for, as Paper does. */
final class Scheduler implements BukkitScheduler {
    private record Timer(Runnable task, long firstTick, long period) implements BukkitTask { }

    private static final Executor WORKERS = Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());

    private final ServerLog log;
    private final List<Timer> timers = new CopyOnWriteArrayList<>();
    private final Queue<Runnable> background = new ConcurrentLinkedQueue<>();
    private long tick;
    private boolean accepting;
    private boolean holding;

    Scheduler(ServerLog log) {
        this.log = log;
    }

    @Override
    public BukkitTask runTaskTimer(Plugin plugin, Runnable task, long delay, long period) {
        requireEnabledPlugin();
        timers.add(new Timer(task, tick + delay, period));
        return timers.getLast();
    }

    @Override
    public BukkitTask runTaskAsynchronously(Plugin plugin, Runnable task) {
        requireEnabledPlugin();
        background.add(task);
        return new BukkitTask() { };
    }

    void setPluginEnabled(boolean enabled) {
        accepting = enabled;
        timers.clear();
        background.clear();
    }

    void holdBackgroundTasks(boolean hold) {
        holding = hold;
    }

    void tick(boolean waitForBackground) {
        tick++;
        if (!holding && !background.isEmpty()) {
            List<Runnable> due = Stream.generate(background::poll).takeWhile(Objects::nonNull).toList();
            CompletableFuture<Void> running = CompletableFuture.runAsync(() -> due.forEach(this::attempt), WORKERS);
            if (waitForBackground) {
                running.join();
            }
        }
        for (Timer timer : timers) {
            if (tick >= timer.firstTick() && (tick - timer.firstTick()) % timer.period() == 0) {
                timer.task().run();
            }
        }
    }

    private void attempt(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException | Error thrown) {
            log.fault("A background task failed").initCause(thrown);
        }
    }

    private void requireEnabledPlugin() {
        if (!accepting) {
            throw log.fault("A disabled plugin tried to schedule a task");
        }
    }
}
