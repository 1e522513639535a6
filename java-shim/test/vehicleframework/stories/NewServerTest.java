package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Version;

class NewServerTest extends Story {
    @BeforeEach
    void prepareAnEmptyFolder() {
        prepare(Version.PAPER_1_21_4);
    }

    @Test
    void theStarterContentAppearsOnceAndIsThenTheOwners() throws IOException {
        server.start();
        assertLinesMatch(List.of("VehicleFramework is (starting|installing).*"), type(steve, "/vf"));

        server.awaitCore();
        assertSays("/vf spawn <vehicle>", type(steve, "/vf"));
        assertEquals(Files.readString(Path.of("templates/vehicles/jeep.yml")), files.read(PluginFolder.JEEP));
        for (String file : List.of("config.yml", "fuel.yml", "lang/en.yml")) {
            assertEquals(Files.readString(Path.of("data", file)), files.read(file));
        }

        Files.delete(files.root().resolve(PluginFolder.JEEP));
        files.write("config.yml", "despawn-distance: 32\n");
        restart();
        assertFalse(Files.exists(files.root().resolve(PluginFolder.JEEP)));
        assertEquals("despawn-distance: 32\n", files.read("config.yml"));
        assertSays("There is no vehicle \"jeep\".", type(steve, "/vf spawn jeep"));
    }

    @Test
    void theServerTicksAndStopsDuringAnInstallThatNeverEnds() throws IOException {
        Path python = files.write("runtime/slow-python", """
                #!/bin/sh
                case "$*" in *"-m venv"*) exec sleep 3600;; esac
                exec '%s' "$@"
                """.formatted(Programs.installed("python")));
        assertTrue(python.toFile().setExecutable(true));
        files.write("config.yml", "python: '" + python + "'");
        Files.createDirectory(files.root().resolve("runtime/environment")); // In place of the shared one.

        server.start().awaitCore("installing").tick(SECOND);
        assertSays("VehicleFramework is installing its Python packages.", type(steve, "/vf spawn jeep"));

        List<ProcessHandle> installers = new ArrayList<>();
        server.await(() -> installers.addAll(ProcessHandle.current().children()
                .filter(child -> child.info().commandLine().orElse("").endsWith("sleep 3600")).toList()));
        server.stop();
        assertFalse(installers.getFirst().isAlive());
    }
}
