package vehicleframework.bridge;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

final class Folders {
    private Folders() {
    }

    /** The entries whose names start so. A folder that does not exist has none. */
    static List<Path> list(Path folder, String prefix) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> entry.getFileName().toString().startsWith(prefix)).toList();
        }
    }

    /** Deletes a file or a whole folder, if it exists. A link is never followed. */
    static void delete(Path path) throws IOException {
        if (Files.exists(path, NOFOLLOW_LINKS)) {
            try (Stream<Path> contents = Files.walk(path)) {
                for (Path each : contents.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(each);
                }
            }
        }
    }

    /** False on a file system that is mounted {@code noexec}. */
    static boolean allowsPrograms(Path folder) throws IOException {
        Path probe = Files.createTempFile(folder, "probe", ".exe");
        try {
            return Files.isExecutable(probe) || probe.toFile().setExecutable(true) && Files.isExecutable(probe);
        } finally {
            Files.delete(probe);
        }
    }
}
