package vehicleframework.bridge;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;

/** Finds the interpreter from which the private environment is made. */
final class PythonFinder {
    static final List<String> USUAL_NAMES =
            List.of("python3", "python", "python3.14", "python3.13", "python3.12", "python3.11", "py");

    private PythonFinder() {
    }

    /** The {@code python} key of config.yml: a command, or a path from the plugin's folder. */
    static Optional<Python> configured(Path folder) {
        Object config;
        try (InputStream file = Files.newInputStream(folder.resolve("config.yml"))) {
            config = new Yaml(new SafeConstructor(new LoaderOptions())).load(file);
        } catch (IOException | RuntimeException e) {
            return Optional.empty(); // The file is optional, and its faults are the core's to report.
        }
        return Optional.ofNullable(config instanceof Map<?, ?> keys ? keys.get("python") : null)
                .map(value -> value.toString().strip())
                .filter(name -> !name.isEmpty())
                .map(name -> new Python(isRelativePath(name) ? folder + File.separator + name : name, folder));
    }

    /** The first of these commands that is a Python on which the core runs. */
    static Python among(List<String> names, Path folder) throws SetupException, InterruptedException {
        String firstFault = null;
        for (String name : names) {
            Python python = new Python(name, folder);
            try {
                python.identity();
                return python;
            } catch (SetupException e) {
                firstFault = firstFault == null ? e.getMessage() : firstFault;
            }
        }
        throw SetupException.noPython(firstFault + ", and no other on the PATH suits");
    }

    private static boolean isRelativePath(String name) {
        File file = new File(name);
        return file.getParent() != null && !file.isAbsolute();
    }
}
