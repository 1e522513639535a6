package vehicleframework.bridge;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.tools.tar.TarEntry;
import org.apache.tools.tar.TarInputStream;

/** Unpacks CPython's {@code .tar.gz} into a new folder, with its links and execute bits, and nothing outside it. */
final class Tarball {
    /** Manuals and terminal descriptions, some of whose names differ only in case, which not every disk can hold. */
    private static final String UNWANTED = "python/share/";
    private static final int OWNER_MAY_EXECUTE = 0100;
    private static final int BUFFER_BYTES = 1 << 16;

    private final Path folder;

    private Tarball(Path folder) {
        this.folder = folder;
    }

    static void unpack(Path archive, Path folder) throws IOException, SetupException, InterruptedException {
        try (InputStream file = Files.newInputStream(archive);
                TarInputStream tar = new TarInputStream(new GZIPInputStream(file, BUFFER_BYTES), "UTF-8")) {
            new Tarball(Files.createDirectory(folder)).fillFrom(tar);
        }
    }

    private void fillFrom(TarInputStream tar) throws IOException, SetupException, InterruptedException {
        List<TarEntry> links = new ArrayList<>();
        for (TarEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (entry.getName().startsWith(UNWANTED)) {
                continue;
            }
            if (entry.isSymbolicLink()) {
                links.add(entry);
            } else {
                write(entry, tar);
            }
        }
        for (TarEntry link : links) { // Last, so that no file is written through one.
            link(link);
        }
        for (TarEntry link : links) { // Links that each stay inside can still lead out together.
            Path path = place(link, link.getName());
            if (Files.exists(path) && !path.toRealPath().startsWith(folder.toRealPath())) {
                throw refused(link);
            }
        }
    }

    private void write(TarEntry entry, InputStream content) throws IOException, SetupException {
        Path path = place(entry, entry.getName());
        if (entry.isDirectory()) {
            Files.createDirectories(path);
            return;
        }
        if (entry.isCharacterDevice() || entry.isBlockDevice() || entry.isFIFO()) {
            throw refused(entry);
        }
        Files.createDirectories(path.getParent());
        if (entry.isLink()) {
            Files.copy(place(entry, entry.getLinkName()), path, COPY_ATTRIBUTES);
        } else {
            Files.copy(content, path);
        }
        if ((entry.getMode() & OWNER_MAY_EXECUTE) != 0) {
            path.toFile().setExecutable(true, false); // The test run tells if this failed where it matters.
        }
    }

    private void link(TarEntry entry) throws IOException, SetupException {
        Path path = place(entry, entry.getName());
        Path target = Path.of(entry.getLinkName());
        place(entry, Path.of(entry.getName()).resolveSibling(target).toString());
        for (Path above = path.getParent(); above.startsWith(folder); above = above.getParent()) {
            if (Files.isSymbolicLink(above)) {
                throw refused(entry);
            }
        }
        Files.createDirectories(path.getParent());
        Files.createSymbolicLink(path, target);
    }

    /** Where a name in the archive lies. Refuses the entry if that is outside the folder. */
    private Path place(TarEntry entry, String name) throws SetupException {
        Path relative = Path.of(name).normalize();
        if (relative.getRoot() != null || relative.startsWith("..")) {
            throw refused(entry);
        }
        return folder.resolve(relative);
    }

    private static SetupException refused(TarEntry entry) {
        return new SetupException("archive-unsafe", entry.getName());
    }
}
