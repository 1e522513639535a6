package vehicleframework.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host without Python, a mirror on loopback, and an archive whose interpreter is a script that notes its steps. */
class OwnPythonTest {
    private static final String PLATFORM = "x86_64-unknown-linux-gnu";
    private static final String BUILD = "cpython-3.13.0+1-" + PLATFORM;
    private static final String ARCHIVE = BUILD + "-install_only_stripped.tar.gz";
    private static final List<String> WHOLE_INSTALL = List.of("venv --clear", "pip install");
    private static final String FAKE_PYTHON = """
            #!/bin/sh
            shift 4
            [ "$1" = -c ] && echo "%1$s linux x86_64 $(readlink -f "$0")" && exit
            echo "$2 $3" >> "%2$s/steps"
            echo "$*" > "%2$s/last-call"
            [ -f "$0.$2-failure" ] && cat "$0.$2-failure" && exit 1
            [ "$3" = --clear ] && rm -rf "$4"
            [ "$2" = pip ] || { mkdir -p "$4/bin" && : > "$4/pyvenv.cfg" && ln -s "$0" "$4/bin/python"; }
            """;

    @AutoClose
    private final Mirror mirror = new Mirror();
    @TempDir
    private Path root;
    private Path folder;
    private Host host = new Host(PLATFORM, List.of("no-such-python"));
    private byte[] archive;

    OwnPythonTest() throws IOException {
    }

    @BeforeEach
    void anOwnerDropsTheJarIn() throws Exception {
        folder = Files.createDirectory(root.resolve("server"));
        configure("python-mirror: " + mirror.address() + "/releases/");
        release("1", 0755, FAKE_PYTHON.formatted("3.13", root));
    }

    @Test
    void aHostWithoutPythonDownloadsOneOnce() throws Exception {
        assertEquals(WHOLE_INSTALL, stepsOfAStart());
        assertEquals(List.of(), stepsOfAStart());
        assertEquals(List.of("/releases/1/" + ARCHIVE.replace("+", "%2B")), mirror.requests);
        assertEquals(List.of(BUILD), leftBehind());
    }

    @Test
    void theSystemsPythonServesUnlessItIsOldOrCannotMakeAVenv() throws Exception {
        String old = systemPython("3.9");
        String debians = systemPython("3.11");
        Files.writeString(Path.of(debians + ".venv-failure"), "apt install python3.11-venv");
        host = new Host(PLATFORM, List.of("no-such-python", old, debians, systemPython("3.12")));
        assertEquals(root.toRealPath().resolve("python3.12"), interpreter());
        assertEquals(List.of(), mirror.requests);

        Files.delete(root.resolve("python3.12"));
        assertTrue(interpreter().startsWith(home().toRealPath().resolve(BUILD)));
    }

    @Test
    void aConfiguredPythonIsNeverReplacedByADownload() throws Exception {
        String debians = systemPython("3.11");
        Files.writeString(Path.of(debians + ".venv-failure"), "apt install python3.11-venv");
        for (Map.Entry<String, String> fault : Map.of("no-such-python", "python-missing",
                systemPython("3.9"), "python-old", debians, "no-venv", "'false'", "python-broken").entrySet()) {
            configure("python-mirror: " + mirror.address() + "\npython: " + fault.getKey());
            assertEquals(fault.getValue(), failure().key());
        }
        configure("python-mirror: " + mirror.address() + "\nslip: [\npython: no-such-python");
        assertEquals("python-missing", failure().key());
        assertEquals(List.of(), mirror.requests);
    }

    @Test
    void aCutOffOrWrongDownloadLeavesNothingAndIsTriedAgain() throws Exception {
        mirror.serveHalf(archive, true);
        assertEquals("download-failed", failure().key());
        assertEquals(List.of(), leftBehind());
        mirror.serve(Archives.of(Archives.file("python/bin/python3", 0755, FAKE_PYTHON.formatted("3.14", root))));
        assertEquals("download-wrong", failure().key());
        assertEquals(List.of(), leftBehind());
        mirror.serve(archive);
        assertEquals(WHOLE_INSTALL, stepsOfAStart());
    }

    @Test
    void theServerStopsInTheMiddleOfADownload() throws Exception {
        mirror.serveHalf(archive, false);
        Supervisor supervisor = Supervisor.start(installation(), PuppetShow.FOREVER, new RecordingLog());
        Await.until(() -> home().resolve("download.tar.gz").toFile().length() > 0);
        assertEquals(new Core.Status("downloading", "127.0.0.1"), supervisor.status());
        supervisor.stop(Duration.ZERO, link -> List.of());
        assertEquals(List.of(), leftBehind());
    }

    @Test
    void whatAKilledServerLeftHalfDoneIsNotTrusted() throws Exception {
        Files.createDirectories(home().resolve("unpacking/python/bin/python3"));
        Files.writeString(home().resolve("download.tar.gz"), "half");
        assertEquals(WHOLE_INSTALL, stepsOfAStart());
        assertEquals(List.of(BUILD), leftBehind());
    }

    @Test
    void aPythonThatFailsItsTestRunIsNeitherInstalledNorFetchedTwice() throws Exception {
        release("1", 0644, "");
        assertEquals("no-execution", failure().key());
        assertEquals("no-execution", failure().key());
        assertEquals(1, mirror.requests.size());
        release("1", 0755, "#!/bin/sh\necho GLIBC_2.17 not found; exit 1");
        assertEquals(new Core.Status("python-broken", "GLIBC_2.17 not found"), failure());
        assertEquals(List.of("download.tar.gz"), leftBehind());
    }

    @Test
    void aDownloadThatCannotBeAskedForSaysWhy() throws Exception {
        for (String address : List.of("mirror", "file:///mirror", "http://a b")) {
            configure("python-mirror: " + address);
            assertEquals("bad-mirror", failure().key());
        }
        configure("python-mirror: none");
        assertEquals("no-python", failure().key());
        host = new Host(Host.platform("FreeBSD", "amd64", ""), List.of());
        assertEquals(new Core.Status("unknown-platform", "x86_64-freebsd"), failure());
    }

    @Test
    void anOfflineInstallIsCheckedAllTheSameAndFetchesNothing() throws Exception {
        Path offline = Files.createDirectory(folder.resolve("offline"));
        assertEquals(new Core.Status("offline-missing", ARCHIVE), failure());
        Files.writeString(offline.resolve(ARCHIVE), "half");
        host = new Host(PLATFORM, List.of(systemPython("3.12"))); // The wheels are not for this one.
        assertEquals(new Core.Status("offline-wrong", ARCHIVE), failure());
        Files.write(offline.resolve(ARCHIVE), archive);
        assertEquals(WHOLE_INSTALL, stepsOfAStart());
        assertTrue(lastCall().endsWith("--isolated --no-index --find-links " + offline.resolve("wheels")));
        assertEquals(List.of(), mirror.requests);
        assertTrue(Files.exists(offline.resolve(ARCHIVE)));
    }

    @Test
    void pipIsGivenTheJvmsProxy() throws Exception {
        assumeTrue(System.getenv().keySet().stream().noneMatch(name -> name.matches("(?i).*_PROXY|PIP_INDEX_URL")));
        System.setProperty("https.proxyHost", "127.0.0.1");
        try {
            stepsOfAStart();
        } finally {
            System.clearProperty("https.proxyHost");
        }
        assertTrue(lastCall().endsWith("--proxy http://127.0.0.1:443"), lastCall());
    }

    @Test
    void aNewPinReplacesTheOldPythonOnceItWorks() throws Exception {
        stepsOfAStart();
        release("2", 0755, FAKE_PYTHON.formatted("3.13", root));
        mirror.serveHalf(archive, true);
        failure();
        assertEquals(List.of(BUILD), leftBehind());
        mirror.serve(archive);
        assertEquals(WHOLE_INSTALL, stepsOfAStart());
        assertEquals(List.of(BUILD.replace("+1", "+2")), leftBehind());
    }

    @Test
    void aMovedOrCopiedServerUsesItsOwnPythonAndFetchesNothing() throws Exception {
        stepsOfAStart();
        for (List<String> command : List.of(List.of("mv", "server", "moved"), List.of("cp", "-a", "moved", "copy"))) {
            assertEquals(0, new ProcessBuilder(command).directory(root.toFile()).start().waitFor());
            folder = root.resolve(command.getLast());
            assertEquals(List.of("venv --without-pip"), stepsOfAStart());
            assertTrue(interpreter().startsWith(folder.toRealPath()));
        }
        assertEquals(1, mirror.requests.size());
    }

    @Test
    void aCopyThatLostItsExecuteBitsGetsItsPythonAgain() throws Exception {
        assertTrue(interpreter().toFile().setExecutable(false, false));
        assertEquals(List.of("venv --without-pip"), stepsOfAStart());
        assertEquals(2, mirror.requests.size());
    }

    private void release(String release, int mode, String interpreter) throws Exception {
        archive = Archives.of(Archives.link("python/bin/python3", "python3.13"),
                Archives.file("python/bin/python3.13", mode, interpreter));
        mirror.serve(archive);
        Zips.write(root.resolve("plugin.jar"), Map.of("core/requirements.txt", "numpy==1",
                "core/cpython.json", Archives.pins(release, Map.of(PLATFORM, Archives.sha256(archive)))));
    }

    private String systemPython(String version) throws IOException {
        Path script = Files.writeString(root.resolve("python" + version), FAKE_PYTHON.formatted(version, root));
        assertTrue(script.toFile().setExecutable(true));
        return script.toString();
    }

    private void configure(String yaml) throws IOException {
        Files.writeString(folder.resolve("config.yml"), yaml);
    }

    private Installation installation() {
        return new Installation(folder, root.resolve("plugin.jar"), host);
    }

    private Path interpreter() throws Exception {
        return Path.of(installation().prepare(news -> { }).command().getFirst()).toRealPath();
    }

    private List<String> stepsOfAStart() throws Exception {
        Path steps = Files.writeString(root.resolve("steps"), "");
        interpreter();
        return Files.readAllLines(steps);
    }

    private String lastCall() throws IOException {
        return Files.readString(root.resolve("last-call")).strip();
    }

    private Core.Status failure() {
        Core.Status status = assertThrows(SetupException.class, this::interpreter).status();
        assertNotEquals(status.key(), ShimMessages.fromJar().text("en", status.key()), "the language file lacks it");
        return status;
    }

    private Path home() {
        return folder.resolve("runtime/environment");
    }

    private List<String> leftBehind() throws IOException {
        return Folders.list(home(), "").stream().map(path -> path.getFileName().toString())
                .filter(name -> !name.matches("venv|install.lock|.*\\.stamp")).toList();
    }
}
