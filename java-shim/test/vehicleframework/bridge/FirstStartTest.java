package vehicleframework.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real venv, pip and py4j, under a JVM of their own. Pip installs from a local wheel, and needs no network. */
class FirstStartTest {
    private static final String NAME = "IRONCLAD Işık 戦車";
    /** Run by a shell, since this JVM's own locale may have no way to spell the folder. */
    private static final String SERVER = """
            real="$(printf 'ara\\303\\247 dosyalar\\304\\261')"
            mkdir "$real" plugins && ln -s "../$real" plugins/VehicleFramework
            echo "python: $1" > "$real/config.yml"
            echo 'raise SystemExit("imported from the wrong folder")' | tee json.py > "$real/json.py"
            shift
            PYTHONPATH="$PWD" PYTHONHOME="$PWD" LANG=C LC_ALL=C exec "$@"
            """;

    @TempDir
    private Path root;

    @Test
    void installsAndRunsInTurkishWithLangCInAFolderWithSpacesAndACedilla() throws Exception {
        Path server = Files.createDirectory(root.resolve("my server"));
        Path wheel = py4jWheel();
        String hash = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(wheel)));
        Zips.write(server.resolve("plugin.jar"), Map.of(
                "core/requirements.txt", "py4j @ " + wheel.toUri() + " --hash=sha256:" + hash,
                "core/cpython.json", Archives.pins("1", Map.of()),
                "core/__main__.py", Files.readString(Path.of("java-shim/test/vehicleframework/bridge/echo_core.py"))));

        Process jvm = new ProcessBuilder("sh", "-c", SERVER, "sh", PuppetShow.PYTHON.executable(),
                Path.of(System.getProperty("java.home"), "bin/java").toString(), "-Duser.language=tr",
                "-Duser.country=TR", "-cp", System.getProperty("java.class.path"), FirstStartTest.class.getName())
                .directory(server.toFile()).start();
        List<String> said = jvm.inputReader(UTF_8).lines().toList();
        String errors = new String(jvm.getErrorStream().readAllBytes(), UTF_8);
        new ProcessBuilder("rm", "-r", server.toString()).start().waitFor();

        String installing = "INFO " + ShimMessages.fromJar().text("en", "installing").substring("§e".length());
        assertEquals(List.of(installing, "INFO folder araç dosyaları", "INFO threads 1", "INFO saved"), said, errors);
        assertEquals(0, jvm.waitFor(), errors);
    }

    /** The server. It ends by itself only if the bridge has left no thread that would keep a JVM alive. */
    public static void main(String[] arguments) {
        RecordingLog log = new RecordingLog();
        RecordingServer server = new RecordingServer();
        Core core = PythonCore.start(Path.of("plugins/VehicleFramework"), Path.of("plugin.jar"), log);
        server.reaction = call ->
                core.report(new Event.CommandTyped(null, NAME, List.of(), List.of(), null, List.of()));
        Await.until(() -> {
            core.tick(server);
            return server.calls.contains(new Order.Tell(null, NAME)) || !log.containing("SEVERE").isEmpty();
        });
        core.stop(Duration.ofMinutes(1));
        System.out.writeBytes(String.join("\n", log.lines).getBytes(UTF_8));
        System.out.flush();
    }

    /** The py4j of the checkout's own environment, packed up again. */
    private Path py4jWheel() throws IOException, SetupException, InterruptedException {
        String where = PuppetShow.PYTHON.run(PuppetShow.FOREVER, "-c", "import py4j; print(py4j.__path__[0])");
        Map<String, String> files = new HashMap<>(Map.of(
                "py4j-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: py4j\nVersion: 1\n",
                "py4j-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
                "py4j-1.dist-info/RECORD", ""));
        try (Stream<Path> modules = Files.list(Path.of(where.strip()))) {
            for (Path module : modules.filter(Files::isRegularFile).toList()) {
                files.put("py4j/" + module.getFileName(), Files.readString(module));
            }
        }
        return Zips.write(root.resolve("py4j-1-py3-none-any.whl"), files);
    }
}
