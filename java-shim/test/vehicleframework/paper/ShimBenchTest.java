package vehicleframework.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vehicleframework.bridge.BridgeBench;
import vehicleframework.bridge.Recording;
import vehicleframework.bridge.Yardstick;

class ShimBenchTest {
    @Test
    @Tag("long")
    void aRecordingPlaysToTheBridgeAndTheShim(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("frames");
        Process bench = new ProcessBuilder(".venv/bin/vf", "bench", "--vehicles=4", "--seconds=1", "--record=" + file)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertEquals(0, bench.waitFor());
        Recording recording = Recording.read(file);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(printed, true, UTF_8);

        BridgeBench.run(recording, List.of(1), new Yardstick(""), out);
        ShimBench.run(recording, folder, new Yardstick(""), out);

        String report = printed.toString(UTF_8);
        assertTrue(report.contains("1 KB") && report.contains("with 4 vehicles"), report);
        assertTrue(report.contains("parked for 40 ticks: 0"), report);
    }
}
