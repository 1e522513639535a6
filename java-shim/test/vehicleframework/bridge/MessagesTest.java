package vehicleframework.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
    private final ShimMessages messages = ShimMessages.fromJar();

    @ParameterizedTest
    @ValueSource(strings = {"starting", "installing", "restarting", "halted", "busy"})
    void theJarHasATextFor(String key) {
        assertTrue(messages.text("en_us", key).startsWith("§"));
    }

    @Test
    void theOwnersWordingReplacesOnlyTheKeysThatItHas() {
        String busy = messages.text("en_us", "busy");
        messages.update(Map.of("en", Map.of("halted", "Kapalı: {detail}")));
        assertEquals("Kapalı: $1 \\", messages.text("en_us", new Core.Status("halted", "$1 \\")));
        assertEquals(busy, messages.text("en_us", "busy"));
    }

    @ParameterizedTest
    @CsvSource({"de_at, Glei", "DE-AT, Glei", "de_ch, Gleich", "de, Gleich", "fr_fr, Wait", "_, Wait", "'', Wait"})
    void aLocaleFallsBackOnItsLanguageAndThenOnEnglish(String locale, String text) {
        messages.update(
                Map.of("de_at", Map.of("busy", "Glei"), "de", Map.of("busy", "Gleich"), "en", Map.of("busy", "Wait")));
        assertEquals(text, messages.text(locale, "busy"));
    }

    @Test
    void aTracebackIsLoggedAtTheLevelOfTheLineBeforeIt() {
        RecordingLog log = new RecordingLog();
        Stream.of("SyntaxError", "INFO ready", "WARNING odd", "  File x", "ERROR bad", "").forEach(new CoreLog(log));
        assertEquals(
                List.of("SEVERE SyntaxError", "INFO ready", "WARNING odd", "WARNING   File x", "SEVERE bad", "SEVERE "),
                log.lines);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Could not install packages due to an OSError: [Errno 122] Disk quota exceeded | the disk is full
            "    apt install python3.12-venv"                              | package python3.12-venv
            /usr/bin/python3: No module named ensurepip                    | lacks its ensurepip module
            ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE. | pinned hash
            connection broken by 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED] | does not trust
            connection broken by 'NewConnectionError()': /simple/numpy/    | cannot reach the package index
            ERROR: No matching distribution found for numpy==2.4.6         | no build of numpy==2.4.6
            java.nio.file.AccessDeniedException: runtime                   | may not write to
            Cannot run program python3: error=13, Permission denied        | noexec
            Python exited with status 137                                  | lack of memory
            ERROR: something new                                           | will try again: ERROR: something new
            """)
    void aFailedInstallNamesItsCause(String output, String cause) {
        Core.Status status = SetupException.installFailed("Collecting\n" + output + "\n\n").status();
        String text = messages.text("en_us", status);
        assertTrue(text.contains(cause), text);
    }
}
