package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import vehicleframework.testserver.Point;

/** The plugin's folder, as its owner edits and inspects it. */
record PluginFolder(Path root) {
    static final String JEEP = "vehicles/jeep.yml";

    record Row(String uuid, String type, String name, String owner, String world,
            double x, double y, double z, double fuel) {
        Point position() {
            return new Point(x, y, z);
        }
    }

    private record Listing(List<Row> vehicles) { }

    String read(String file) throws IOException {
        return Files.readString(root.resolve(file));
    }

    Path write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        return Files.writeString(root.resolve(file), text);
    }

    /** Replaces a text wherever it stands, and returns the number of the first line that had it. */
    int edit(String file, String old, String replacement) throws IOException {
        String text = read(file);
        assertTrue(text.contains(old), () -> file + " lacks " + old);
        write(file, text.replace(old, replacement));
        return text.substring(0, text.indexOf(old)).split("\n", -1).length;
    }

    /** The database, as {@code vf vehicles} lists it. */
    List<Row> rows() {
        String json = Programs.run(Programs.installed("vf"), "vehicles", root.toString(), "--json");
        return new Gson().fromJson(json, Listing.class).vehicles();
    }

    Row onlyRow() {
        List<Row> rows = rows();
        assertEquals(1, rows.size(), rows::toString);
        return rows.getFirst();
    }
}
