package vehicleframework.demo;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.yaml.snakeyaml.nodes.ScalarNode;
import vehicleframework.testserver.Screen;

/** Recognises the plugin's messages by their keys in the language file, so an owner's own wording is understood. */
final class Phrases {
    private static final String BUILT_IN = "core/vehicleframework/bundled/data/lang/en.yml";
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\w+}");

    private final Map<String, String> texts = new HashMap<>();

    Phrases(Path pluginFolder) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(System.getProperty("vehicleframework.jar")))) {
            read(jar.getPath(BUILT_IN));
        }
        Path owners = pluginFolder.resolve("lang/en.yml");
        if (Files.exists(owners)) {
            read(owners);
        }
    }

    String text(String key) {
        return texts.get(key);
    }

    boolean is(String key, String line) {
        return pattern(key, "").matcher(Screen.plain(line)).matches();
    }

    /** What stands for the placeholder, if the line is that message. */
    Optional<String> argument(String key, String placeholder, String line) {
        return Optional.of(pattern(key, "{" + placeholder + "}").matcher(Screen.plain(line)))
                .filter(match -> match.matches() && match.groupCount() > 0)
                .map(match -> match.group(1));
    }

    /** The gear that an action bar names. */
    Optional<String> gear(String actionBar) {
        return Stream.of(Screen.plain(actionBar).split(Pattern.quote(text("readout.separator"))))
                .flatMap(part -> argument("readout.gear", "gear", part).stream())
                .findFirst();
    }

    private Pattern pattern(String key, String captured) {
        return Pattern.compile(Stream.of(PLACEHOLDER.splitWithDelimiters(text(key), 0))
                .map(part -> switch (part) {
                    case String wanted when !wanted.isEmpty() && wanted.equals(captured) -> "(.*?)";
                    case String other when PLACEHOLDER.matcher(other).matches() -> ".*?";
                    default -> Pattern.quote(part);
                })
                .collect(Collectors.joining()));
    }

    private void read(Path file) throws IOException {
        YamlText.read(file).entries().forEach((key, entry) -> {
            if (entry.getValueNode() instanceof ScalarNode text) {
                texts.put(key, Screen.plain(text.getValue()).replaceAll("#\\p{XDigit}{6}", ""));
            }
        });
    }
}
