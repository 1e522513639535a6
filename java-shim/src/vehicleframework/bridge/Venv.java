package vehicleframework.bridge;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The virtual environment with the core's packages, and the stamps that say what it was made from. */
final class Venv {
    private static final String PYTHON = File.separatorChar == '\\' ? "Scripts/python.exe" : "bin/python";
    private static final Duration TIME_TO_CREATE = Duration.ofMinutes(10);
    private static final Duration TIME_TO_INSTALL = Duration.ofMinutes(60);

    private final Path folder;
    private final Python python;
    /** The identity of the interpreter that the packages were installed for. */
    private final Stamp installedFor;
    /** The pinned build that this interpreter is, if it is one. */
    private final Stamp build;
    /** The requirements that were installed; there only while no install is under way. */
    private final Stamp installed;

    Venv(Path home, Path pluginFolder) {
        folder = home.resolve("venv"); // A level down, because venv refuses to fill a symbolic link.
        python = new Python(folder.resolve(PYTHON).toString(), pluginFolder);
        installedFor = new Stamp(home.resolve("python.stamp"));
        build = new Stamp(home.resolve("build.stamp"));
        installed = new Stamp(home.resolve("requirements.stamp"));
    }

    Python python() {
        return python;
    }

    /** Whether the last install was finished, and its interpreter is still there. */
    boolean isSound() throws IOException, InterruptedException {
        try {
            return installed.exists() && isMadeFor(python.identity());
        } catch (SetupException e) {
            return false;
        }
    }

    boolean isMadeFor(String identity) throws IOException {
        return installedFor.says(identity);
    }

    boolean isFromBuild(String name) throws IOException {
        return installed.exists() && build.says(name) && Files.exists(folder.resolve("pyvenv.cfg"));
    }

    boolean has(Path requirements) throws IOException {
        return installed.says(Files.readString(requirements));
    }

    void create(Python base, Optional<String> buildName) throws IOException, SetupException, InterruptedException {
        String identity = base.identity();
        installed.remove();
        build.remove();
        base.run(TIME_TO_CREATE, "-m", "venv", "--clear", folder.toString());
        installedFor.write(identity);
        if (buildName.isPresent()) {
            build.write(buildName.get());
        }
    }

    /** Keeps the packages, for the same build in another place. A venv knows its interpreter by a full path. */
    void reattach(Python base) throws IOException, SetupException, InterruptedException {
        for (Path link : Folders.list(folder.resolve(PYTHON).getParent(), "python")) {
            Files.delete(link);
        }
        base.run(TIME_TO_CREATE, "-m", "venv", "--without-pip", folder.toString());
        installedFor.write(base.identity());
    }

    void install(Path requirements, Optional<Path> offline) throws IOException, SetupException, InterruptedException {
        List<String> pip = new ArrayList<>(List.of("-m", "pip", "install", "--require-hashes", "--only-binary", ":all:",
                "--quiet", "--no-input", "--no-user", "--no-cache-dir", "--disable-pip-version-check",
                "--no-compile", // Python compiles what the core imports, which is a small part of these packages.
                "--requirement", requirements.toString()));
        pip.addAll(offline.map(Venv::onlyFrom).orElseGet(Venv::throughTheJvmsProxy));
        installed.remove();
        try {
            python.run(TIME_TO_INSTALL, pip.toArray(String[]::new));
        } catch (SetupException e) {
            throw offline.isPresent() && e.status().key().equals("wheel-missing") ? e.as("offline-missing") : e;
        }
        installed.write(Files.readString(requirements));
    }

    private static List<String> onlyFrom(Path offline) {
        return List.of("--isolated", "--no-index", "--find-links", offline.resolve("wheels").toString());
    }

    /** Unless pip has one of its own. */
    private static List<String> throughTheJvmsProxy() {
        String host = System.getProperty("https.proxyHost", "");
        boolean pipIsSetUp = System.getenv().keySet().stream()
                .anyMatch(name -> name.matches("(?i)(HTTPS|PIP)_PROXY|PIP_INDEX_URL"));
        return host.isEmpty() || pipIsSetUp ? List.of()
                : List.of("--proxy", "http://" + host + ":" + System.getProperty("https.proxyPort", "443"));
    }
}
