package vehicleframework.bridge;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With a script in Python's place, which notes each module that it is asked to run. */
class InstallationTest {
    private static final String FAKE_PYTHON = """
            #!/bin/sh
            shift 4
            [ "$1" = -c ] && echo "%1$s linux x86_64 '/usr'" && exit
            echo "$2" >> "%2$s/steps"
            [ -f "%2$s/$2-failure" ] && cat "%2$s/$2-failure" && exit 1
            [ "$2" = venv ] && mkdir -p "$4/bin" && ln -sf "$0" "$4/bin/python"
            exit 0
            """;

    @TempDir
    private Path root;
    private Path folder;
    private Path jar;

    @BeforeEach
    void anOwnerDropsTheJarIn() throws IOException {
        python("3.12");
        folder = pluginFolder("server");
        jar = jar("numpy==1", "old.py");
    }

    @Test
    void laterStartsSkipTheWorkEvenAfterAMove() throws Exception {
        assertEquals(List.of("venv", "pip"), stepsOfAStart());
        Path compiled = Files.createFile(folder.resolve("runtime/core/old.pyc"));
        assertEquals(List.of(), stepsOfAStart());
        assertTrue(Files.exists(compiled));
        folder = Files.move(folder, root.resolve("moved"));
        assertEquals(List.of(), stepsOfAStart());
    }

    @Test
    void aNewJarRedoesOnlyWhatChanged() throws Exception {
        stepsOfAStart();
        jar("numpy==1", "new.py");
        assertEquals(List.of(), stepsOfAStart());
        assertTrue(Files.exists(folder.resolve("runtime/core/new.py")));
        assertFalse(Files.exists(folder.resolve("runtime/core/old.py")));
        jar("numpy==2", "new.py");
        assertEquals(List.of("pip"), stepsOfAStart());
    }

    @Test
    void aLostFileIsRestoredFromTheJarThatTheServerStartedWith() throws Exception {
        Installation installation = new Installation(folder, jar);
        installation.prepare(news -> { });
        Files.delete(folder.resolve("runtime/core/old.py"));
        jar("numpy==1", "new.py");
        installation.prepare(news -> { });
        assertTrue(Files.exists(folder.resolve("runtime/core/old.py")));
    }

    @Test
    void anInstallThatLostTheNetworkSaysSoAndIsThenDoneAfresh() throws Exception {
        Path failure = Files.writeString(root.resolve("pip-failure"), """
                WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError()': /simple/numpy/
                ERROR: No matching distribution found for numpy==1
                """);
        assertEquals("index-unreachable", assertThrows(SetupException.class, this::stepsOfAStart).status().key());
        Files.delete(failure);
        assertEquals(List.of("venv", "pip"), stepsOfAStart());
    }

    @Test
    void anInterpreterThatVanishedOrWasUpgradedGetsANewEnvironment() throws Exception {
        stepsOfAStart();
        Files.delete(folder.resolve("runtime/environment/venv/bin/python"));
        assertEquals(List.of("venv", "pip"), stepsOfAStart());
        python("3.13");
        assertEquals(List.of("venv", "pip"), stepsOfAStart());
    }

    @Test
    void foldersThatShareAnEnvironmentInstallItOnce() throws Exception {
        List<Callable<ProcessBuilder>> starts = new ArrayList<>();
        for (String name : List.of("a", "b", "c", "d")) {
            Path each = pluginFolder(name);
            Path runtime = Files.createDirectory(each.resolve("runtime"));
            Files.createSymbolicLink(runtime.resolve("environment"), root.resolve("shared"));
            starts.add(() -> new Installation(each, jar).prepare(news -> { }));
        }
        try (ExecutorService servers = Executors.newCachedThreadPool()) {
            for (Future<ProcessBuilder> start : servers.invokeAll(starts)) {
                assertTrue(Files.isExecutable(Path.of(start.get().command().getFirst())));
            }
        }
        assertEquals(List.of("venv", "pip"), Files.readAllLines(root.resolve("steps")));
    }

    @Test
    void aConfiguredPythonThatDoesNotSuitIsAnErrorEvenWithAWorkingEnvironment() throws Exception {
        stepsOfAStart();
        Files.writeString(folder.resolve("config.yml"), "python: no-such-python", UTF_16);
        assertEquals(new Core.Status("python-missing", "no-such-python"),
                assertThrows(SetupException.class, this::stepsOfAStart).status());
    }

    @Test
    void aBrokenConfigDoesNotStopTheStart() throws Exception {
        stepsOfAStart();
        for (String broken : List.of("python: [", "\tpython", "- a list", "", "python:", "a: !!int x", "\0")) {
            Files.writeString(folder.resolve("config.yml"), broken);
            assertEquals(Optional.empty(), Settings.read(folder).python());
            assertEquals(List.of(), stepsOfAStart());
        }
    }

    private List<String> stepsOfAStart() throws IOException, SetupException, InterruptedException {
        Path steps = Files.writeString(root.resolve("steps"), "");
        new Installation(folder, jar).prepare(news -> { });
        return Files.readAllLines(steps);
    }

    private Path python(String version) throws IOException {
        Path script = Files.writeString(root.resolve("python"), FAKE_PYTHON.formatted(version, root));
        return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    }

    private Path pluginFolder(String name) throws IOException {
        Path created = Files.createDirectory(root.resolve(name));
        Files.writeString(created.resolve("config.yml"), "python: " + root.resolve("python"));
        return created;
    }

    private Path jar(String requirements, String module) throws IOException {
        return Zips.write(root.resolve("plugin.jar"),
                Map.of("core/requirements.txt", requirements, "core/" + module, "",
                        "core/cpython.json", Archives.pins("1", Map.of())));
    }
}
