package vehicleframework.bridge;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;

/** The real bridge between a recording server and puppet cores. The test's thread is the main thread. */
abstract class PuppetShow {
    static final Python PYTHON = new Python(Path.of(".venv/bin/python").toAbsolutePath().toString(), Path.of("."));
    static final Duration FOREVER = Duration.ofHours(1);
    static final UUID ADA = new UUID(0, 1);
    static final Order PUBLISH = new Order.Publish(List.of(), List.of(), Map.of(), List.of(), 0.5, 18, List.of());

    final RecordingLog log = new RecordingLog();
    final RecordingServer server = new RecordingServer();
    Core core;
    private Supervisor supervisor;
    private final List<Puppet> puppets = new ArrayList<>();

    @AfterEach
    void endTheShow() throws IOException {
        core.stop(Duration.ZERO);
        for (Puppet puppet : puppets) {
            puppet.close();
        }
    }

    void start(Duration hangLimit) {
        start(hangLimit, news -> PYTHON.command("-c", Puppet.SCRIPT));
    }

    void start(Duration hangLimit, Supervisor.Launcher launcher) {
        supervisor = Supervisor.start(launcher, hangLimit, log);
        core = new PythonCore(supervisor, log);
    }

    Puppet nextProcess() throws IOException {
        Await.until(() -> log.containing("puppet").size() > puppets.size());
        puppets.add(new Puppet(log.containing("puppet").get(puppets.size())));
        return puppets.getLast();
    }

    /** The next core, with its first frame delivered and not yet seen by the main thread. */
    Puppet nextCore() throws IOException {
        Puppet puppet = nextProcess();
        puppet.connect();
        deliver(puppet, PUBLISH);
        return puppet;
    }

    /** A core that has taken its first events, and owes an answer. */
    Puppet runningCore(Duration hangLimit) throws IOException {
        start(hangLimit);
        Puppet puppet = nextCore();
        tick(puppet);
        server.calls.clear();
        return puppet;
    }

    void deliver(Puppet puppet, Order... orders) throws IOException {
        puppet.send(orders);
        Await.until(() -> supervisor.link().frameOwed().isEmpty());
    }

    List<Event> tick(Puppet puppet) throws IOException {
        core.tick(server);
        return puppet.receive();
    }

    static Order tell(String text) {
        return new Order.Tell(ADA, text);
    }

    static Event command(String name) {
        return new Event.CommandTyped(ADA, name, List.of(), List.of(), null, List.of());
    }
}
