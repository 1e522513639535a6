package vehicleframework.bridge;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;

/** What the jar says by itself, while the core cannot answer: the {@code shim} section of each language. */
public final class ShimMessages {
    /** Stands for the locale of whoever is not a player. */
    public static final String CONSOLE = "console";
    private static final String ENGLISH = "/core/vehicleframework/bundled/data/lang/en.yml";

    private final Map<String, String> builtIn;
    private volatile Map<String, Map<String, String>> published = Map.of();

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

    /** Takes the owner's languages from {@link Order.Publish}. Until then, all is said in the built-in English. */
    public void update(Map<String, Map<String, String>> messages) {
        published = Map.copyOf(messages);
    }

    public String text(String locale, String key) {
        String code = locale.toLowerCase(Locale.ROOT).replace('-', '_');
        return Stream.of(code, code.replaceFirst("_.*", ""), "en")
                .map(language -> published.getOrDefault(language, Map.of()).get(key))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(builtIn.getOrDefault(key, key));
    }

    public String text(String locale, Core.Status status) {
        return text(locale, status.key()).replace("{detail}", status.detail());
    }
}
