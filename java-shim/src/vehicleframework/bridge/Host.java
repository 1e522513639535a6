package vehicleframework.bridge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The machine: its platform as CPython's builds name it, and the commands that may be a Python of its own. */
record Host(String platform, List<String> pythons) {
    private static final List<String> USUAL_PYTHONS =
            List.of("python3", "python", "python3.14", "python3.13", "python3.12", "python3.11", "py");

    static Host current() {
        return new Host(platform(System.getProperty("os.name"), System.getProperty("os.arch"), libraries()),
                USUAL_PYTHONS);
    }

    static String platform(String system, String architecture, String libraries) {
        String machine = switch (architecture) {
            case "amd64" -> "x86_64";
            case "arm64" -> "aarch64";
            default -> architecture;
        };
        return machine + "-" + switch (system.split(" ")[0]) {
            case "Linux" -> libraries.contains("/ld-musl-") ? "unknown-linux-musl" : "unknown-linux-gnu";
            case "Windows" -> "pc-windows-msvc";
            case "Mac" -> "apple-darwin";
            default -> system.toLowerCase(Locale.ROOT);
        };
    }

    /** What this JVM has loaded. A glibc system may well have musl installed beside it. */
    private static String libraries() {
        try {
            return Files.readString(Path.of("/proc/self/maps"), ISO_8859_1);
        } catch (IOException e) {
            return ""; // Not Linux.
        }
    }
}
