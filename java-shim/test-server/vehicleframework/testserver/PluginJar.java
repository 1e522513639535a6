package vehicleframework.testserver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.bukkit.plugin.java.JavaPlugin;
import org.yaml.snakeyaml.Yaml;

/** The built jar, in a class loader that sees the server's libraries and nothing else of the tests' class path. */
final class PluginJar {
    private static final List<String> PROVIDED = List.of(
            "org.bukkit.", "io.papermc.", "com.destroystokyo.", "net.md_5.", "com.google.", "org.joml.", "org.yaml.");

    private final Path path = Path.of(System.getProperty("vehicleframework.jar"));
    private final Map<String, Object> description;
    private URLClassLoader loader;

    PluginJar() {
        try (FileSystem jar = FileSystems.newFileSystem(path)) {
            description = new Yaml().load(Files.readString(jar.getPath("plugin.yml")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path path() {
        return path;
    }

    String name() {
        return (String) description.get("name");
    }

    String version() {
        return (String) description.get("version");
    }

    boolean hasCommand(String name) {
        return description.get("commands") instanceof Map<?, ?> commands && commands.containsKey(name);
    }

    /** ModelEngine's classes are there only if it is installed, and plugin.yml names it. */
    JavaPlugin load(Plugins plugins, Version version) {
        boolean seesModelEngine = plugins.getPlugin("ModelEngine") != null
                && description.get("softdepend") instanceof List<?> wanted && wanted.contains("ModelEngine");
        ClassLoader server = new ClassLoader("server", ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                boolean seen = PROVIDED.stream().anyMatch(name::startsWith)
                        || seesModelEngine && name.startsWith("com.ticxo.");
                return seen ? Class.forName(name) : super.findClass(name);
            }
        };
        try {
            URL[] jar = {path.toUri().toURL()};
            loader = version.isPaper() ? new URLClassLoader(name(), jar, server)
                    : new SpigotLoader(name(), jar, server);
            return (JavaPlugin) loader.loadClass((String) description.get("main")).getConstructor().newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new AssertionError("Could not load " + path, e);
        }
    }

    /** As on Paper, no further class can be loaded once the plugin is disabled. */
    void unload() {
        try {
            if (loader != null) {
                loader.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
