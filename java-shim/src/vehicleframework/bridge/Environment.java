package vehicleframework.bridge;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import vehicleframework.bridge.Core.Status;

/**
 * {@code runtime/environment}: the core's packages, and the plugin's own Python if it needs one. It can move with the
 * server, and several plugin folders can share it through symbolic links.
 */
final class Environment {
    private static final Status INSTALLING = new Status("installing", "");

    private final Path pluginFolder;
    private final Path home;
    private final Path requirements;
    private final Host host;
    private final Consumer<Status> news;
    private final Settings settings;
    private final OwnPython own;
    private final Venv venv;

    Environment(Path pluginFolder, Path core, Host host, Consumer<Status> news) throws IOException {
        this.pluginFolder = pluginFolder;
        this.host = host;
        this.news = news;
        home = pluginFolder.resolve("runtime/environment");
        requirements = core.resolve("requirements.txt");
        settings = Settings.read(pluginFolder);
        PinnedBuild build = PinnedBuild.read(core.resolve("cpython.json"), host.platform());
        own = new OwnPython(build, settings, pluginFolder, home);
        venv = new Venv(home, pluginFolder);
    }

    /** Installs whatever is missing, and returns the environment's interpreter. */
    Python prepare() throws IOException, SetupException, InterruptedException {
        boolean isConfigured = settings.python().isPresent();
        if (isSound() && venv.has(requirements) && (isConfigured || own.outdated().isEmpty())) {
            return venv.python();
        }
        Files.createDirectories(Files.isSymbolicLink(home) ? home.resolveSibling(Files.readSymbolicLink(home)) : home);
        try (FileChannel lock = FileChannel.open(home.resolve("install.lock"), CREATE, WRITE)) {
            while (!acquire(lock)) {
                Thread.sleep(Duration.ofMillis(100));
            }
            boolean sound = isSound();
            if (!sound || !venv.has(requirements)) {
                install(sound);
            }
            if (!isConfigured) { // The configured one may be among them.
                own.tidy();
            }
        }
        return venv.python();
    }

    /** Whether the last install was finished, and its interpreter is still there and still the one wanted. */
    private boolean isSound() throws IOException, SetupException, InterruptedException {
        if (settings.python().isPresent()) {
            return venv.isMadeFor(settings.python().get().identity()) && venv.isSound();
        }
        try {
            return (!own.isPreferred() || venv.isMadeFor(own.python().identity())) && venv.isSound();
        } catch (SetupException e) {
            return false;
        }
    }

    private void install(boolean sound) throws IOException, SetupException, InterruptedException {
        if (!Folders.allowsPrograms(home)) {
            throw new SetupException("no-execution", "");
        }
        news.accept(INSTALLING);
        if (!sound) {
            makeVenv();
        }
        if (!venv.has(requirements)) {
            venv.install(requirements, settings.offline());
        }
    }

    private void makeVenv() throws IOException, SetupException, InterruptedException {
        if (settings.python().isPresent()) {
            venv.create(settings.python().get(), Optional.empty());
        } else if (own.isPreferred() || !madeFromTheSystemsPython()) {
            Python base = own.provide(news);
            news.accept(INSTALLING);
            if (venv.isFromBuild(own.name())) {
                venv.reattach(base);
            } else {
                venv.create(base, Optional.of(own.name()));
            }
        }
    }

    /** Only trying shows whether a Python can make a virtual environment with pip. */
    private boolean madeFromTheSystemsPython() throws IOException, SetupException, InterruptedException {
        for (String command : host.pythons()) {
            try {
                venv.create(new Python(command, pluginFolder), Optional.empty());
                return true;
            } catch (SetupException e) {
                if (e.status().key().equals("disk-full")) {
                    throw e; // No fault of this Python.
                }
            }
        }
        return false;
    }

    private static boolean acquire(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false; // Held in this JVM rather than in another.
        }
    }
}
