package vehicleframework.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real jar, pip and core, with nothing on the PATH. The archive holds this machine's own interpreter. */
@Tag("long")
class RentedHostTest {
    private static final String PACK = """
            import os, sys, sysconfig, tarfile
            version = "python%d.%d" % sys.version_info[:2]
            unwanted = {"test", "site-packages", "__pycache__", os.path.basename(sysconfig.get_config_var("LIBPL"))}
            with tarfile.open(sys.argv[1], "w:gz", compresslevel=1, dereference=True) as tar:
                tar.add(sys.executable, f"python/bin/{version}")
                tar.add(sysconfig.get_path("stdlib"), f"python/lib/{version}",
                        filter=lambda entry: None if os.path.basename(entry.name) in unwanted else entry)
                link = tarfile.TarInfo("python/bin/python3")
                link.type, link.linkname = tarfile.SYMTYPE, version
                tar.addfile(link)
            """;

    @TempDir
    private Path root;

    @Test
    void theCoreRunsOnADownloadedPythonAndAgainAfterAMove() throws Exception {
        PuppetShow.PYTHON.run(PuppetShow.FOREVER, "-c", PACK, root.resolve("python.tar.gz").toString());
        byte[] archive = Files.readAllBytes(root.resolve("python.tar.gz"));
        Path jar = Files.copy(Path.of(System.getProperty("vehicleframework.jar")), root.resolve("plugin.jar"));
        try (FileSystem contents = FileSystems.newFileSystem(jar)) {
            Files.writeString(contents.getPath("core/cpython.json"),
                    Archives.pins("1", Map.of(Host.current().platform(), Archives.sha256(archive))));
        }
        Path folder = Files.createDirectory(root.resolve("VehicleFramework"));
        try (Mirror mirror = new Mirror()) {
            mirror.serve(archive);
            Files.writeString(folder.resolve("config.yml"), "python-mirror: " + mirror.address());
            String said = runServer(folder, jar);
            assertTrue(said.contains("downloading a Python of its own from 127.0.0.1"), said);
            assertEquals(1, mirror.requests.size());
        }

        Path moved = Files.move(folder, root.resolve("moved"));
        Files.createDirectory(moved.resolve("offline")); // Empty, so any new install would fail.
        runServer(moved, jar);
        Python python = new Venv(moved.resolve("runtime/environment"), moved).python();
        assertTrue(python.identity().contains(moved.toRealPath() + "/runtime/environment/cpython-"), python.identity());
    }

    /** The server, which stops once its core runs. */
    public static void main(String[] arguments) throws Exception {
        RecordingLog log = new RecordingLog();
        RecordingServer server = new RecordingServer();
        Core core = PythonCore.start(Path.of(arguments[0]), Path.of(arguments[1]), log);
        Await.until(() -> {
            core.tick(server);
            return core.status().equals(Core.Status.RUNNING) || !log.containing("SEVERE").isEmpty();
        });
        System.out.println(core.status().key());
        for (ProcessHandle child : ProcessHandle.current().children().toList()) {
            int threads = Folders.list(Path.of("/proc/" + child.pid() + "/task"), "").size();
            assertTrue(threads <= 4, threads + " threads");
        }
        core.stop(Duration.ofMinutes(1));
        log.lines.forEach(System.out::println);
    }

    /** The shim and its tar reader come from the jar alone. */
    private String runServer(Path folder, Path jar) throws Exception {
        List<String> classPath = new ArrayList<>(List.of(jar.toString()));
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.matches(".*/(main|ant-[^/]*|py4j-[^/]*)")).forEach(classPath::add);
        ProcessBuilder command = new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-cp", String.join(File.pathSeparator, classPath), RentedHostTest.class.getName(),
                folder.toString(), jar.toString()).redirectErrorStream(true);
        command.environment().put("PATH", Files.createDirectories(root.resolve("empty")).toString());
        Process jvm = command.start();
        String said = new String(jvm.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, jvm.waitFor(), said);
        assertTrue(said.lines().anyMatch("running"::equals), said);
        return said;
    }
}
