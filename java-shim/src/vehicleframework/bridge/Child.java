package vehicleframework.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A process whose output is read line by line, and that is surely gone once this is closed. */
final class Child implements AutoCloseable {
    /** The exit status after SIGKILL, which is how the kernel ends a process for lack of memory. */
    static final int KILLED = 137;

    private static final Duration LAST_WORDS = Duration.ofSeconds(2);

    private final Process process;
    private final Thread reader;

    Child(ProcessBuilder command, Consumer<String> output) throws IOException {
        process = command.redirectErrorStream(true).start();
        reader = Thread.ofPlatform().name("VehicleFramework output").daemon().start(() -> read(output));
    }

    void tell(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    boolean exitsWithin(Duration time) throws InterruptedException {
        return process.waitFor(time.toMillis(), TimeUnit.MILLISECONDS);
    }

    int exitStatus() {
        return process.exitValue();
    }

    /** Kills by handle, because {@link Process#destroyForcibly} would discard the output that is still unread. */
    @Override
    public void close() {
        List<ProcessHandle> descendants = process.isAlive() ? process.descendants().toList() : List.of();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        boolean interrupted = false;
        while (true) {
            try {
                process.waitFor();
                reader.join(LAST_WORDS);
                break;
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void read(Consumer<String> output) {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                output.accept(line);
            }
        } catch (IOException e) {
            output.accept("The rest of the output could not be read: " + e);
        }
    }
}
