package vehicleframework.bridge;

import com.google.gson.Gson;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;

/** What a core needs to know of this JVM, to judge whether a container has room for both. */
final class Jvm {
    static final String VARIABLE = "VEHICLEFRAMEWORK_JVM";

    private Jvm() {
    }

    static String describe(boolean coreKilled) {
        List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches("-Xm[sx].*|-XX:(MaxHeapSize|InitialHeapSize|MaxRAMPercentage)=.*"))
                .toList();
        return new Gson().toJson(
                Map.of("heap_bytes", Runtime.getRuntime().maxMemory(), "options", options, "core_killed", coreKilled));
    }
}
