package vehicleframework.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vehicleframework.bridge.Archives.file;
import static vehicleframework.bridge.Archives.hardLink;
import static vehicleframework.bridge.Archives.link;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vehicleframework.bridge.Archives.Entry;

class TarballTest {
    @TempDir
    private Path root;

    @Test
    void linksExecuteBitsAndLongNamesAreKept() throws Exception {
        String deep = "python/lib/" + "package/".repeat(20) + "module.py";
        Path folder = unpack(root, link("python/bin/python3", "../bin/python3.13"), link("python/lib/gone.a", "gone"),
                file("python/bin/python3.13", 0755, "program"), file(deep, 0644, "text"), hardLink("python/same", deep),
                file("python/share/terminfo/e/eterm", 0644, ""));
        assertEquals(Path.of("../bin/python3.13"), Files.readSymbolicLink(folder.resolve("python/bin/python3")));
        assertTrue(Files.isExecutable(folder.resolve("python/bin/python3")));
        assertFalse(Files.isExecutable(folder.resolve(deep)));
        assertEquals("text", Files.readString(folder.resolve("python/same")));
        assertFalse(Files.exists(folder.resolve("python/share")));
    }

    @Test
    void anEntryThatLeavesTheFolderIsRefused() throws Exception {
        Path beside = Files.createDirectory(root.resolve("beside"));
        for (List<Entry> entries : List.of(
                List.of(file("python/../../file", 0644, "")),
                List.of(file(beside + "/file", 0644, "")),
                List.of(link("python/out", "../..")),
                List.of(link("python/out", beside.toString())),
                List.of(hardLink("python/out", "../archive")),
                List.of(link("python/up", ".."), link("python/up/out", "..")),
                List.of(link("python/up", ".."), link("python/out", "up/..")))) {
            assertEquals(new Core.Status("archive-unsafe", entries.getLast().name()),
                    assertThrows(SetupException.class, () -> unpack(beside, entries.toArray(Entry[]::new))).status());
            Folders.delete(beside.resolve("folder"));
            assertEquals(Set.of(beside.resolve("archive")), Set.copyOf(Folders.list(beside, "")));
        }
    }

    private static Path unpack(Path parent, Entry... entries) throws Exception {
        Tarball.unpack(Files.write(parent.resolve("archive"), Archives.of(entries)), parent.resolve("folder"));
        return parent.resolve("folder");
    }
}
