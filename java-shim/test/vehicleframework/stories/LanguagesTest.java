package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.Version;

class LanguagesTest extends Story {
    @Test
    @Tag("long")
    void eachPlayerKeepsTheirLanguageThroughAReloadAndADeadCore() throws IOException {
        prepare(Version.SPIGOT_1_21_4);
        server.start().awaitCore();
        TestPlayer anna = server.join("Anna").speak("de_at");
        files.write("lang/de.yml", """
                shim: {restarting: Der Kern startet neu.}
                command: {not-riding: Steig erst ein.}
                readout: {speed: "{speed} Stundenkilometer"}
                """);
        files.write("lang/de_at.yml", "command: {not-riding: 'Steig in {vehicle} ein.'}");
        assertSays("lang/de_at.yml:1: command.not-riding: unknown placeholder", type(steve, "/vf reload"));
        assertEquals(List.of("Steig erst ein."), type(anna, "/vf keybinds"));
        steveInAJeep();
        steve.speak("de_de");
        within(1, () -> actionBar(steve).startsWith("0 Stundenkilometer"));

        server.coreProcess().orElseThrow().destroyForcibly();
        server.awaitCore("restarting");
        assertEquals(List.of("Der Kern startet neu."), type(anna, "/vf keybinds"));
        server.awaitCore();
        assertEquals(List.of("Steig erst ein."), type(anna, "/vf keybinds"));
    }
}
