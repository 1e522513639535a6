package vehicleframework.bridge;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * {@code runtime/environment}: a virtual environment with the core's packages. Nothing in it depends on where it is,
 * so it can move with the server, and several plugin folders can share it through symbolic links.
 */
final class Environment {
    private static final String PYTHON = File.separatorChar == '\\' ? "Scripts/python.exe" : "bin/python";

    private final Path pluginFolder;
    private final Path home;
    private final Path venv;
    private final Python python;
    /** The identity of the interpreter that the packages were installed for. */
    private final Stamp installedFor;
    /** The requirements that were installed; there only while no install is under way. */
    private final Stamp installed;

    Environment(Path pluginFolder) {
        this.pluginFolder = pluginFolder;
        home = pluginFolder.resolve("runtime/environment");
        venv = home.resolve("venv"); // A level down, because venv refuses to fill a symbolic link.
        python = new Python(venv.resolve(PYTHON).toString(), pluginFolder);
        installedFor = new Stamp(home.resolve("python.stamp"));
        installed = new Stamp(home.resolve("requirements.stamp"));
    }

    /** Installs whatever is missing, and returns the environment's interpreter. */
    Python prepare(Path requirements, Runnable onInstalling) throws IOException, SetupException, InterruptedException {
        String wanted = Files.readString(requirements);
        Optional<Python> configured = PythonFinder.configured(pluginFolder);
        Optional<String> identity = configured.isPresent() ? Optional.of(configured.get().identity())
                : Optional.empty();
        if (installed.says(wanted) && isSound(identity)) {
            return python;
        }
        Files.createDirectories(Files.isSymbolicLink(home) ? home.resolveSibling(Files.readSymbolicLink(home)) : home);
        try (FileChannel lock = FileChannel.open(home.resolve("install.lock"), CREATE, WRITE)) {
            while (!acquire(lock)) {
                Thread.sleep(Duration.ofMillis(100));
            }
            if (!isSound(identity)) {
                Python base = configured.isPresent() ? configured.get()
                        : PythonFinder.among(PythonFinder.USUAL_NAMES, pluginFolder);
                onInstalling.run();
                create(base);
                install(requirements);
            } else if (!installed.says(wanted)) {
                onInstalling.run();
                install(requirements);
            }
        }
        return python;
    }

    /** Whether the last install was finished, and its interpreter is still there and still the one wanted. */
    private boolean isSound(Optional<String> wantedIdentity) throws IOException, InterruptedException {
        try {
            return installed.exists() && installedFor.says(python.identity())
                    && (wantedIdentity.isEmpty() || installedFor.says(wantedIdentity.get()));
        } catch (SetupException e) {
            return false;
        }
    }

    private void create(Python base) throws IOException, SetupException, InterruptedException {
        installed.remove();
        base.run(Duration.ofMinutes(10), "-m", "venv", "--clear", venv.toString());
        installedFor.write(base.identity());
    }

    private void install(Path requirements) throws IOException, SetupException, InterruptedException {
        installed.remove();
        python.run(Duration.ofMinutes(60), "-m", "pip", "install", "--require-hashes", "--only-binary", ":all:",
                "--quiet", "--no-input", "--no-user", "--no-cache-dir", "--disable-pip-version-check",
                "--no-compile", // Python compiles what the core imports, which is a small part of these packages.
                "--requirement", requirements.toString());
        installed.write(Files.readString(requirements));
    }

    private static boolean acquire(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false; // Held in this JVM rather than in another.
        }
    }
}
