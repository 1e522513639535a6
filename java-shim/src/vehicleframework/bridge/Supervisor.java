package vehicleframework.bridge;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import vehicleframework.bridge.Core.Status;

/** The thread that keeps one core running, and never two, until that halts or the server stops. */
final class Supervisor {
    /** Makes ready whatever a core needs, and returns the command that starts one. */
    interface Launcher {
        ProcessBuilder prepare(Consumer<Status> news) throws SetupException, InterruptedException;
    }

    private static final Status STARTING = new Status("starting", "");
    private static final Status RESTARTING = new Status("restarting", "");
    private static final Duration HEALTHY_LIFE = Duration.ofMinutes(1);
    private static final Duration CLEAN_UP = Duration.ofSeconds(3);

    private final Launcher launcher;
    private final Duration hangLimit;
    private final Logger log;
    private final CountDownLatch stopping = new CountDownLatch(1);
    /** py4j's threads are born into the group too, which is the only way to wait for them. */
    private final ThreadGroup threads = new ThreadGroup("VehicleFramework");
    private final Thread thread;

    private volatile Link link = Link.none();
    private volatile Status status = STARTING;
    private boolean lastCoreWasKilled;

    private Supervisor(Launcher launcher, Duration hangLimit, Logger log) {
        this.launcher = launcher;
        this.hangLimit = hangLimit;
        this.log = log;
        thread = Thread.ofPlatform().group(threads).name("VehicleFramework supervisor").daemon().unstarted(this::run);
    }

    static Supervisor start(Launcher launcher, Duration hangLimit, Logger log) {
        Supervisor supervisor = new Supervisor(launcher, hangLimit, log);
        supervisor.thread.start();
        return supervisor;
    }

    /** The newest core's link. Every earlier one is closed. */
    Link link() {
        return link;
    }

    /** Why no core is running, if none is. */
    Status status() {
        return link.haltReason().map(reason -> new Status("halted", reason)).orElse(status);
    }

    void stop(Duration patience, Function<Link, List<Event>> lastEvents) {
        stopping.countDown();
        Link last = link;
        last.finish(lastEvents.apply(last));
        try {
            if (!last.isClosed() && !thread.join(patience)) {
                log.warning("The core did not stop within " + patience.toMillis() + " ms, and is killed.");
            }
            thread.interrupt();
            thread.join(CLEAN_UP);
            Thread[] rest = new Thread[threads.activeCount()];
            for (int i = threads.enumerate(rest) - 1; i >= 0; i--) {
                rest[i].join(CLEAN_UP);
            }
        } catch (InterruptedException e) {
            thread.interrupt();
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        Backoff setUps = new Backoff(Duration.ofSeconds(5), Duration.ofMinutes(5));
        Backoff restarts = new Backoff(Duration.ofMillis(250), Duration.ofSeconds(30));
        try {
            Duration pause = Duration.ZERO;
            while (link.haltReason().isEmpty() && !stopping.await(pause.toMillis(), TimeUnit.MILLISECONDS)) {
                try {
                    ProcessBuilder command = launcher.prepare(this::announceStep);
                    setUps.reset();
                    Instant healthy = Instant.now().plus(HEALTHY_LIFE);
                    runCore(command);
                    if (Instant.now().isAfter(healthy)) {
                        restarts.reset();
                    }
                    pause = restarts.next();
                } catch (SetupException e) {
                    if (!isStopping()) {
                        e.output().forEach(log::warning);
                        announce(Level.SEVERE, e.status());
                    }
                    pause = setUps.next();
                } catch (IOException | RuntimeException e) {
                    log.log(Level.SEVERE, "The core could not be started.", e);
                    pause = restarts.next();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (link.haltReason().isPresent()) {
            announce(Level.SEVERE, status());
        }
    }

    private void runCore(ProcessBuilder command) throws IOException, InterruptedException {
        status = link.epoch() == 0 ? STARTING : RESTARTING;
        if (link.epoch() == 0 || lastCoreWasKilled) {
            command.environment().put(Jvm.VARIABLE, Jvm.describe(lastCoreWasKilled));
        }
        lastCoreWasKilled = false;
        link = new Link(link.epoch() + 1);
        try (Gateway gateway = new Gateway(link, log)) {
            try (Child core = new Child(command, new CoreLog(log))) {
                core.tell(gateway.invitation());
                String ending = watch(core);
                if (!isStopping() && link.haltReason().isEmpty()) {
                    log.warning("The core " + ending + ", and will be restarted.");
                }
            }
        } finally {
            status = RESTARTING;
            link.close();
        }
    }

    /** Waits until the core has exited or has to be killed, and says which. */
    private String watch(Child core) throws InterruptedException {
        Watchdog watchdog = new Watchdog(hangLimit);
        while (!core.exitsWithin(Watchdog.INTERVAL)) {
            if (link.isAbandoned()) {
                return "fell too far behind the server";
            }
            if (watchdog.isOverdue(link.frameOwed()) && !isStopping()) {
                return "gave no answer for " + watchdog.waited().toMillis() + " ms";
            }
        }
        lastCoreWasKilled = core.exitStatus() == Child.KILLED;
        return "exited with status " + core.exitStatus();
    }

    private boolean isStopping() {
        return stopping.getCount() == 0;
    }

    private void announceStep(Status step) {
        if (!step.equals(status)) {
            announce(Level.INFO, step);
        }
    }

    private void announce(Level level, Status news) {
        status = news;
        log.log(level, ShimMessages.fromJar().text(ShimMessages.CONSOLE, news).replaceAll("§.", ""));
    }
}
