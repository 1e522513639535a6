package vehicleframework.demo;

import static vehicleframework.demo.DemoFailure.require;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Gives the demo's server a copy of an owner's files. The originals are only ever read. */
final class Folders {
    private static final Set<String> NOT_CONTENT = Set.of("data", "runtime", "logs", ".git");
    private static final String BLUEPRINTS = "ModelEngine/blueprints";

    private Folders() {
    }

    static void requirePluginFolder(Path folder, Path serverFolder) throws IOException {
        require(Files.isDirectory(folder), "There is no folder " + folder.toAbsolutePath().normalize() + ".");
        require(Files.isDirectory(folder.resolve("vehicles")),
                folder + " has no vehicles/ in it. DIR is the plugin's own folder, such as plugins/VehicleFramework.");
        Path original = folder.toRealPath();
        Path copy = Files.createDirectories(serverFolder).toRealPath();
        require(!original.startsWith(copy) && !copy.startsWith(original),
                folder + " overlaps " + serverFolder + ", which each demo replaces. Copy the files elsewhere first.");
    }

    static void copyContent(Path original, Path pluginFolder) throws IOException {
        for (Path entry : list(original)) {
            String name = entry.getFileName().toString();
            if (!NOT_CONTENT.contains(name)) {
                copy(entry, pluginFolder.resolve(name));
            }
        }
        copy(original.toAbsolutePath().normalize().resolveSibling(BLUEPRINTS), pluginFolder.resolveSibling(BLUEPRINTS));
    }

    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    /** Follows no link. */
    static void delete(Path path) throws IOException {
        if (Files.exists(path)) {
            try (Stream<Path> tree = Files.walk(path)) {
                for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(entry);
                }
            }
        }
    }

    /** Copies bytes alone, so that the copy is writable and holds no link back to the original. */
    private static void copy(Path from, Path to) throws IOException {
        if (Files.isDirectory(from)) {
            Files.createDirectories(to);
            for (Path entry : list(from)) {
                copy(entry, to.resolve(entry.getFileName()));
            }
        } else if (Files.isRegularFile(from)) {
            Files.createDirectories(to.getParent());
            try (OutputStream bytes = Files.newOutputStream(to)) {
                Files.copy(from, bytes);
            }
        }
    }
}
