package vehicleframework.bridge;

import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** What the owner has said about the runtime, which is needed before there is a core to read config.yml. */
record Settings(Optional<Python> python, Optional<String> mirror, Optional<Path> offline) {
    static final String MIRROR_VARIABLE = "VEHICLEFRAMEWORK_PYTHON_MIRROR";

    static Settings read(Path pluginFolder) {
        Map<?, ?> config = keys(pluginFolder.resolve("config.yml"));
        return new Settings(
                text(config.get("python")).map(name -> python(name, pluginFolder)),
                text(config.get("python-mirror")).or(() -> text(System.getenv(MIRROR_VARIABLE))),
                Optional.of(pluginFolder.resolve("offline")).filter(Files::isDirectory));
    }

    /** A slip elsewhere in the file must not bring on a download that the owner has ruled out. */
    private static Map<?, ?> keys(Path config) {
        try (BufferedReader file = new BufferedReader(new UnicodeReader(Files.newInputStream(config)))) {
            String text = file.lines().collect(joining("\n"));
            return parse(text).or(() -> parse(text.replaceAll("(?m)^(?!python).*$", ""))).orElse(Map.of());
        } catch (IOException | UncheckedIOException e) {
            return Map.of(); // The file is optional, and its faults are the core's to report.
        }
    }

    private static Optional<Map<?, ?>> parse(String yaml) {
        try {
            Object document = new Yaml(new SafeConstructor(new LoaderOptions())).load(yaml);
            return document instanceof Map<?, ?> keys ? Optional.of(keys) : Optional.empty();
        } catch (RuntimeException e) {
            return Optional.empty();
        }
    }

    private static Optional<String> text(Object value) {
        return Optional.ofNullable(value).map(each -> each.toString().strip()).filter(each -> !each.isEmpty());
    }

    /** A command, a full path, or a path from the plugin's folder. */
    private static Python python(String name, Path pluginFolder) {
        File file = new File(name);
        boolean isRelativePath = file.getParent() != null && !file.isAbsolute();
        return new Python(isRelativePath ? pluginFolder + File.separator + name : name, pluginFolder);
    }
}
