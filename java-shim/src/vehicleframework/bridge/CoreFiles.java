package vehicleframework.bridge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The jar's {@code core/} folder, and a list of its checksums. */
record CoreFiles(Map<String, byte[]> files, String checksums) {
    private static final String PREFIX = "core/";

    static CoreFiles read(Path jar) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        Map<String, Long> checksums = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().startsWith(PREFIX) && !entry.isDirectory()) {
                    String name = entry.getName().substring(PREFIX.length());
                    files.put(name, zip.getInputStream(entry).readAllBytes());
                    checksums.put(name, entry.getCrc());
                }
            }
        }
        return new CoreFiles(files, checksums.toString());
    }

    /** Makes {@code folder} hold these files and no others, unless it does already. */
    void unpack(Path folder) throws IOException {
        Stamp stamp = new Stamp(folder.resolve("core.stamp"));
        if (stamp.says(checksums) && files.keySet().stream().map(folder::resolve).allMatch(Files::exists)) {
            return;
        }
        stamp.remove();
        Folders.delete(folder);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path target = folder.resolve(file.getKey());
            Files.createDirectories(target.getParent());
            Files.write(target, file.getValue());
        }
        stamp.write(checksums);
    }
}
