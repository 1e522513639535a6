package vehicleframework.stories;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Other processes. Each must succeed, and gives back what it printed. */
final class Programs {
    private Programs() {
    }

    /** A program of the checkout's own Python environment. */
    static String installed(String name) {
        return Path.of(".venv/bin", name).toAbsolutePath().toString();
    }

    static void signal(ProcessHandle process, String signal) {
        run("sh", "-c", "kill -s " + signal + " " + process.pid());
    }

    /**
     * Runs a class's {@code main} in a JVM of its own, which has the test server and a copy of the jar. The shell
     * commands in {@code setUp} come first, since this JVM's own locale may have no way to spell a folder.
     */
    static String runServer(Path folder, String setUp, Class<?> main, String... options) {
        String script = """
                set -e
                cd "$1"
                %s
                mkdir -p plugins && cp "$2" plugins/VehicleFramework.jar
                shift 2
                exec "$@"
                """.formatted(setUp);
        List<String> command = new ArrayList<>(List.of(
                "sh", "-c", script, "sh", folder.toString(), System.getProperty("vehicleframework.jar"),
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                "-cp", System.getProperty("java.class.path"),
                "-Dvehicleframework.jar=plugins/VehicleFramework.jar",
                "-Dvehicleframework.environment=" + System.getProperty("vehicleframework.environment")));
        command.addAll(List.of(options));
        command.add(main.getName());
        return run(command.toArray(String[]::new));
    }

    static String run(String... command) {
        try {
            Path errors = Files.createTempFile("vehicleframework", ".log");
            try {
                ProcessBuilder builder = new ProcessBuilder(command).redirectError(errors.toFile());
                builder.environment().remove("PYTHONDONTWRITEBYTECODE"); // Or each run of vf compiles it afresh.
                Process process = builder.start();
                String output = new String(process.getInputStream().readAllBytes(), UTF_8);
                assertEquals(0, process.waitFor(), new String(Files.readAllBytes(errors), UTF_8));
                return output;
            } finally {
                Files.delete(errors);
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError("Could not run " + command[0], e);
        }
    }
}
