package vehicleframework;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ApiSurfaceTest {
    private static final String ADVICE = "docs/server-api.md says how to bring api-surface.txt up to date";
    private static final String CHECKED = "[0-9.,]+,(spigot-[0-9.]+|paper-only)";

    @Test
    void everyServerReferenceHasBeenCheckedAgainstTheRealApi() throws IOException {
        Map<String, String> versions = ApiSurface.listed();
        List<String> unchecked = ApiSurface.ofJar().references().stream()
                .filter(reference -> !versions.getOrDefault(reference, ApiSurface.UNCHECKED)
                        .matches(reference.startsWith(ApiSurface.MODEL_ENGINE) ? "javadoc-R[0-9.]+" : CHECKED))
                .toList();
        assertEquals(List.of(), unchecked, ADVICE);
    }

    @Test
    void noLineIsStale() throws IOException {
        Set<String> stale = new TreeSet<>(ApiSurface.listed().keySet());
        stale.removeAll(ApiSurface.ofJar().references());
        assertEquals(Set.of(), stale, ADVICE);
    }

    @Test
    void onlyPaperPlatformRefersToWhatSpigotLacks() throws IOException {
        ApiSurface surface = ApiSurface.ofJar();
        Set<String> users = ApiSurface.listed().entrySet().stream()
                .filter(line -> line.getValue().endsWith(ApiSurface.PAPER_ONLY))
                .flatMap(line -> surface.usersOf(line.getKey()).stream())
                .collect(Collectors.toSet());
        assertEquals(Set.of("vehicleframework/paper/base/PaperPlatform"), users);
    }

    @Test
    void theJarHoldsNoServerClass() throws IOException {
        assertEquals(List.of(), ApiSurface.ofJar().serverClassesInJar());
    }
}
