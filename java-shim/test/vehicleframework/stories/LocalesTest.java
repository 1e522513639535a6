package vehicleframework.stories;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Screen;

/** One story, played in English here and then by servers with other locales, each in a JVM of its own. */
class LocalesTest extends Story {
    private static final String NAME = "Işık 戦車";
    private static final String AWKWARD_FOLDER = """
            real="$(printf 'ara\\303\\247 dosyalar\\304\\261')"
            mkdir "$real"
            """;

    @Test
    @Tag("long")
    void turkishAndGermanServersShowWhatAnEnglishOneDoes(@TempDir Path others) throws IOException {
        List<String> english = play();
        assertSays("Spawned " + NAME + ".", english);
        assertSays("Physics of " + NAME + " (ironclad)", english);
        assertEquals(NAME, english.getLast());

        // With LANG=C a JVM cannot open a jar under such a name, so only the plugin's folder has it.
        assertPlaysAs(english, others.resolve("turkish server"), "tr", "TR", """
                mkdir plugins && ln -s "../$real" plugins/VehicleFramework
                export LANG=C LC_ALL=C
                """);
        assertPlaysAs(english, others.resolve("german server"), "de", "DE", """
                ln -s "$real/plugins" plugins && cd "$real"
                export LANG=C.UTF-8 LC_ALL=C.UTF-8
                """);
    }

    public static void main(String[] arguments) throws IOException {
        LocalesTest story = new LocalesTest();
        story.folder = Path.of("").toAbsolutePath();
        System.out.writeBytes(String.join("\n", story.play()).getBytes(UTF_8));
        System.out.flush();
        story.stop();
    }

    private static void assertPlaysAs(List<String> expected, Path home, String language, String country, String setUp)
            throws IOException {
        Files.createDirectory(home);
        try {
            String seen = Programs.runServer(home, AWKWARD_FOLDER + setUp, LocalesTest.class,
                    "-Duser.language=" + language, "-Duser.country=" + country);
            assertEquals(expected, seen.lines().toList());
            PluginFolder.Row row = new PluginFolder(home.resolve("plugins/VehicleFramework")).onlyRow();
            assertEquals(List.of("ironclad", NAME), List.of(row.type(), row.name()));
        } finally {
            Programs.run("rm", "-r", home.toString()); // This JVM may be unable to spell what is in it.
        }
    }

    /** Returns what Steve sees, which ends with the title of the vehicle's menu after a restart. */
    private List<String> play() throws IOException {
        start();
        files.write("vehicles/IRONCLAD.yml",
                files.read(PluginFolder.JEEP).replace("\njeep:", "\nIRONCLAD:").replace("§2Jeep", NAME));
        type(steve, "/vf RELOAD");
        assertEquals(List.of("ironclad"), steve.pressTab("/vf SPAWN I"));
        Car ironclad = spawn(steve, "IRONCLAD");
        board(steve, ironclad, "driver");
        type(steve, "/vehiclephysics");
        type(steve, "/vf KEYBINDS");
        awaitRest(ironclad);
        steve.hold(Key.W, Key.A);
        server.tick(3 * SECOND);
        brakeToAStop(steve, ironclad);
        getOut(steve);

        restart();
        awaitDrawn(ironclad);
        List<String> seen = new ArrayList<>(steve.screen().chat());
        seen.addAll(server.log().warnings());
        seen.add(ironclad.position().toString());
        seen.add(openMenu(steve, ironclad).title());
        return seen.stream().map(Screen::plain).toList();
    }
}
