package vehicleframework.bridge;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;

/** What the jar says by itself, while the core cannot answer: the {@code shim} section of the language file. */
public final class ShimMessages {
    private static final String ENGLISH = "/core/vehicleframework/bundled/data/lang/en.yml";

    private final Map<String, String> builtIn;
    private volatile Map<String, String> published = Map.of();

    private ShimMessages(Map<String, String> builtIn) {
        this.builtIn = builtIn;
    }

    public static ShimMessages fromJar() {
        try (InputStream file = ShimMessages.class.getResourceAsStream(ENGLISH)) {
            Map<String, Map<String, String>> sections = new Yaml().load(file);
            return new ShimMessages(Map.copyOf(sections.get("shim")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Takes the owner's wording from {@link Order.Publish}. A key that it lacks keeps its built-in text. */
    public void update(Map<String, String> messages) {
        published = Map.copyOf(messages);
    }

    public String text(String key) {
        return published.getOrDefault(key, builtIn.getOrDefault(key, key));
    }

    public String text(Core.Status status) {
        return text(status.key()).replace("{detail}", status.detail());
    }
}
