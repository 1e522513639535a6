package vehicleframework;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ApiSurfaceTest {
    private static final String ADVICE = "docs/server-api.md says how to bring api-surface.txt up to date";

    @Test
    void everyServerReferenceHasBeenCheckedAgainstTheRealApi() throws IOException {
        Map<String, String> versions = ApiSurface.listed();
        List<String> unchecked = ApiSurface.ofJar().references().stream()
                .filter(reference -> !versions.getOrDefault(reference, ApiSurface.UNCHECKED)
                        .matches(reference.startsWith(ApiSurface.MODEL_ENGINE) ? "javadoc-R[0-9.]+" : "[0-9.,]+"))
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
    void theJarHoldsNoServerClass() throws IOException {
        assertEquals(List.of(), ApiSurface.ofJar().serverClassesInJar());
    }
}
