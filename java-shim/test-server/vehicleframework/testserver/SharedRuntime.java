package vehicleframework.testserver;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What plugin folders share through symbolic links: the Python environment, and the core as the first server of this
 * JVM unpacked and compiled it.
 */
final class SharedRuntime {
    private static Path compiledCore;

    private final Path environment;
    private final Path core;

    SharedRuntime(Path pluginFolder) {
        environment = pluginFolder.resolve("runtime/environment");
        core = pluginFolder.resolve("runtime/core");
    }

    void borrow() {
        try {
            link(environment, Files.createDirectories(Path.of(System.getProperty("vehicleframework.environment"))));
            if (compiledCore != null) {
                link(core, compiledCore);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Keeps the files' times, by which Python knows that their bytecode is current. */
    void lendCore() {
        if (compiledCore != null || !Files.isDirectory(core.resolve("vehicleframework/__pycache__"))) {
            return;
        }
        try {
            Path copy = Files.createTempDirectory("vehicleframework-core");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(copy)));
            for (Path path : contents(core)) {
                Files.copy(path, copy.resolve(core.relativize(path)), COPY_ATTRIBUTES);
            }
            compiledCore = copy;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void link(Path link, Path target) throws IOException {
        if (!Files.exists(link)) {
            Files.createDirectories(link.getParent());
            Files.createSymbolicLink(link, target);
        }
    }

    private static void delete(Path folder) {
        try {
            for (Path path : contents(folder).reversed()) {
                Files.delete(path);
            }
            Files.delete(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each folder comes before what is in it. */
    private static List<Path> contents(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.skip(1).toList();
        }
    }
}
