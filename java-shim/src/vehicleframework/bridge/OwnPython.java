package vehicleframework.bridge;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import vehicleframework.bridge.Core.Status;

/** The pinned CPython, in a folder that gets its name only once its content is checked, unpacked and has run. */
final class OwnPython {
    private final PinnedBuild build;
    private final Settings settings;
    private final Path pluginFolder;
    private final Path home;
    private final Path folder;
    private final Path draft;
    /** Kept until it has served, so that a full disk does not cost a download at each try. Never used unchecked. */
    private final Path download;

    OwnPython(PinnedBuild build, Settings settings, Path pluginFolder, Path home) {
        this.build = build;
        this.settings = settings;
        this.pluginFolder = pluginFolder;
        this.home = home;
        folder = home.resolve(build.name());
        draft = home.resolve("unpacking");
        download = home.resolve("download.tar.gz");
    }

    String name() {
        return build.name();
    }

    /** Whether it goes before the system's Python: one has been needed before, or the owner has supplied it. */
    boolean isPreferred() throws IOException {
        return !Folders.list(home, PinnedBuild.PREFIX).isEmpty() && build.exists() || supplied().isPresent();
    }

    Python python() {
        return pythonIn(folder);
    }

    /** Makes sure that it is there and runs. */
    Python provide(Consumer<Status> news) throws IOException, SetupException, InterruptedException {
        if (python().works()) {
            return python();
        }
        Folders.delete(draft);
        Path archive = archive(news);
        try {
            Tarball.unpack(archive, draft);
            testRun(pythonIn(draft));
            Folders.delete(folder.resolve(build.interpreter())); // First, so that half a folder never runs.
            Folders.delete(folder);
            Files.move(draft, folder, ATOMIC_MOVE);
        } finally {
            Folders.delete(draft);
        }
        Files.deleteIfExists(download);
        return python();
    }

    /** The builds of earlier jars and of other platforms. */
    List<Path> outdated() throws IOException {
        return Folders.list(home, PinnedBuild.PREFIX).stream().filter(each -> !each.equals(folder)).toList();
    }

    void tidy() throws IOException {
        Files.deleteIfExists(download);
        Folders.delete(draft);
        for (Path old : outdated()) {
            Folders.delete(old);
        }
    }

    private Optional<Path> supplied() {
        return settings.offline().map(offline -> offline.resolve(build.archive())).filter(Files::exists);
    }

    private Path archive(Consumer<Status> news) throws IOException, SetupException, InterruptedException {
        if (!build.exists()) {
            throw new SetupException("unknown-platform", build.platform());
        }
        if (settings.offline().isPresent()) {
            Path archive = supplied().orElseThrow(() -> new SetupException("offline-missing", build.archive()));
            if (!build.matches(archive)) {
                throw new SetupException("offline-wrong", build.archive());
            }
            return archive;
        }
        if (!build.matches(download)) {
            fetch(settings.mirror().orElse(build.mirror()), news);
        }
        return download;
    }

    private void fetch(String mirror, Consumer<Status> news) throws IOException, SetupException, InterruptedException {
        if (mirror.equalsIgnoreCase("none")) {
            throw new SetupException("no-python", "python-mirror: none");
        }
        URI address = build.addressAt(mirror);
        news.accept(new Status("downloading", address.getHost()));
        boolean sound = false;
        try {
            Download.USUAL.save(address, download);
            sound = build.matches(download);
        } finally {
            if (!sound) {
                Files.deleteIfExists(download);
            }
        }
        if (!sound) {
            throw new SetupException("download-wrong", address.getHost());
        }
    }

    private static void testRun(Python python) throws SetupException, InterruptedException {
        try {
            python.identity();
        } catch (SetupException e) {
            String output = String.join("\n", e.output());
            throw output.contains("Permission denied") ? new SetupException("no-execution", "", output)
                    : new SetupException("python-broken", SetupException.lastLine(output), output);
        }
    }

    private Python pythonIn(Path root) {
        return new Python(root.resolve(build.interpreter()).toString(), pluginFolder);
    }
}
