package vehicleframework.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vehicleframework.bridge.RecordingServer.RESUME;

import java.io.IOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SupervisionTest extends PuppetShow {
    private static final Event TAKEN = new Event.ItemTaken("1", ADA, "refuel", null, true);

    private final Set<Thread> threadsBefore = Thread.getAllStackTraces().keySet();

    @Test
    void whatAKilledCoreNeverAcknowledgedGoesToTheNextOnce() throws IOException {
        Puppet first = runningCore(FOREVER);
        core.report(command("acknowledged"));
        deliver(first);
        tick(first);
        List.of(command("handed over"), new Event.PlayerLeft(ADA), TAKEN).forEach(core::report);
        deliver(first);
        tick(first);
        core.report(command("queued"));

        first.process.destroyForcibly();
        Await.until(() -> core.status().key().equals("restarting"));
        assertTrue(core.isCaughtUp());
        assertTrue(core.report(command("meanwhile")));

        Puppet second = nextCore();
        assertEquals(List.of(RESUME, command("handed over"), TAKEN, command("queued"), command("meanwhile")),
                tick(second));
        assertNotEquals(first.invitation.token(), second.invitation.token());
        deliver(second);
        assertEquals(List.of(), tick(second));
    }

    @Test
    void theLastOrdersOfAKilledCoreAreCarriedOutBeforeTheNextEpoch() throws IOException {
        Puppet first = runningCore(FOREVER);
        core.report(command("spawn"));
        deliver(first);
        tick(first);
        deliver(first, tell("spawned"));
        first.process.destroyForcibly();
        server.calls.clear();

        assertEquals(List.of(RESUME), tick(nextCore()));
        assertEquals(List.of(tell("spawned"), PUBLISH, "beginEpoch", "poll"), server.calls);
    }

    @Test
    void aHungCoreIsGoneBeforeTheNextStarts() throws IOException {
        Puppet hung = runningCore(Duration.ofMillis(500));
        assertEquals(2, nextProcess().connect());
        assertFalse(hung.process.isAlive());
        assertEquals(1, log.containing("WARNING The core gave no answer").size());
    }

    @Test
    void aCoreThatFallsTooFarBehindIsReplaced() throws IOException {
        runningCore(FOREVER);
        core.report(command("kept"));
        String cells = "x".repeat((int) EventQueue.BYTE_LIMIT / 100);
        for (int y = 0; y < 200; y++) {
            core.report(new Event.SectionRead("world", new Values.Cell(0, y, 0), cells));
        }
        assertEquals(List.of(RESUME, command("kept")), tick(nextCore()));
    }

    @Test
    void aCoreThatHaltsIsEndedAndNotRestarted() throws IOException {
        start(Duration.ofMillis(500));
        Puppet puppet = nextProcess();
        puppet.connect();
        puppet.send(new Order.Halt("the database is newer"));
        assertEquals(List.of(new Event.Stopping()), puppet.receive());
        Await.until(() -> threadsLeft().isEmpty());
        core.tick(server);

        assertFalse(puppet.process.isAlive());
        assertEquals(new Core.Status("halted", "the database is newer"), core.status());
        assertFalse(core.report(command("spawn")));
        assertEquals(List.of(new Order.Halt("the database is newer"), "poll"), server.calls);
        assertEquals(1, log.containing("the database is newer").size());
    }

    @Test
    void aCoreInTheMiddleOfAFrameStillGetsTheLastEvents() throws IOException {
        Puppet puppet = runningCore(FOREVER);
        core.report(TAKEN);
        CompletableFuture<Void> stop = CompletableFuture.runAsync(() -> core.stop(FOREVER));
        Await.until(() -> !core.status().equals(Core.Status.RUNNING));
        puppet.send(tell("too late"));
        assertEquals(List.of(TAKEN, new Event.Stopping()), puppet.receive());
        assertFalse(stop.isDone());

        puppet.process.destroy();
        stop.join();
        core.tick(server);
        assertEquals(List.of(), server.calls);
        assertEquals(List.of(), log.containing("WARNING"));
        assertEquals(List.of(), threadsLeft());
    }

    @Test
    void aCoreThatOutlastsThePatienceIsKilled() throws IOException {
        Puppet puppet = runningCore(FOREVER);
        core.stop(Duration.ofMillis(10));
        assertFalse(puppet.process.isAlive());
        assertNull(puppet.reply());
        assertEquals(List.of(), threadsLeft());
        assertFalse(core.report(command("spawn")));
    }

    @Test
    void stoppingDuringTheInstallEndsTheInstallerAtOnce() {
        start(FOREVER, news -> {
            news.accept(new Core.Status("installing", ""));
            try {
                PYTHON.run(FOREVER, "-c", "input('installer')");
            } catch (IOException e) {
                throw SetupException.installFailed(e);
            }
            throw new AssertionError("the installer never ends by itself");
        });
        Await.until(() -> installers() == 1);
        assertEquals("installing", core.status().key());
        core.stop(FOREVER);
        assertEquals(0, installers());
        assertEquals(List.of(), threadsLeft());
    }

    @Test
    void aFailedSetUpIsReportedWithItsCause() {
        start(FOREVER, news -> {
            throw SetupException.installFailed("OSError: [Errno 28] No space left on device");
        });
        Await.until(() -> !log.containing("SEVERE").isEmpty());
        assertEquals("disk-full", core.status().key());
        assertEquals(1, log.containing("the disk is full").size());
    }

    @Test
    void onlyTheFirstCoreAndOneAfterAKillAreAskedToJudgeTheMemory() {
        Iterator<String> endings = List.of("exit 1", "kill -9 $$", "cat").iterator();
        start(FOREVER, news -> new ProcessBuilder("sh", "-c",
                "read invitation; echo INFO jvm $" + Jvm.VARIABLE + "; " + endings.next()));
        Await.until(() -> log.containing("INFO jvm").size() == 3);
        assertEquals(List.of("INFO jvm " + Jvm.describe(false), "INFO jvm", "INFO jvm " + Jvm.describe(true)),
                log.containing("INFO jvm"));
        assertTrue(Jvm.describe(true).contains("\"options\":[\"-Xmx512m\"]"), "Gradle's default for tests");
    }

    private static long installers() {
        return ProcessHandle.current().children()
                .filter(child -> child.info().commandLine().orElse("").contains("input('installer')")).count();
    }

    private List<Thread> threadsLeft() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !threadsBefore.contains(thread))
                .filter(thread -> thread.getThreadGroup() instanceof ThreadGroup group
                        && group.getName().equals("VehicleFramework"))
                .toList();
    }
}
