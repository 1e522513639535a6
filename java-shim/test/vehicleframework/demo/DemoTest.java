package vehicleframework.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vehicleframework.testserver.Version;

class DemoTest {
    private static final Path CORPUS = Path.of("../shared/corpus/vehicleframework");

    @TempDir
    private Path output;
    private Version version = Version.PAPER_1_21_4;
    private String transcript;

    @Test
    @Tag("long")
    void theStoryPlaysOnSpigotToo() throws IOException {
        version = Version.SPIGOT_1_21_4;
        theStarterJeepPlaysTheWholeStory();
    }

    @Test
    void theStarterJeepPlaysTheWholeStory() throws IOException {
        play(Optional.empty(), Optional.empty());

        assertSays("VehicleFramework is starting.", "Spawned Jeep.", "picks \"driver (drives)\"", "jeep.yml:",
                "still \"Jeep\"", "is now \"Jeep Mk II\", drawn in red_concrete", "Get out", "The vehicle is at");
        assertEquals(2, figureAfter("it climbs"), 0.3);
        assertTrue(figureAfter("nose up by") > 10);
        assertEquals(90, figureAfter("A turns it"), 15);
        assertEquals(105, figureAfter("has gone from"), 1.05);
        assertEquals(52.5, figureAfter("has gone from [\\d.]+ to"), 0.6);
        assertEquals(12, figureAfter("backs it up at"), 0.2);
        assertEquals(figureAfter("left at .*? z"), figureAfter("is at .*? z"), 0.011);
        assertTrue(pixels(colour -> colour.getRed() > 3 * colour.getGreen()) > 5_000, "The red jeep is in the picture");
    }

    @Test
    @Tag("long")
    void theStarterFighterFliesThroughTheStory() throws IOException {
        play(Optional.empty(), Optional.of("fighter"));

        assertSays("Spawned Spitfire.", "It climbs 30 blocks", "is now \"Spitfire Mk II\"", "back in his seat");
        assertEquals(90, figureAfter("it turns by"), 10);
    }

    @Test
    @Tag("long")
    void anOwnersGearedCarIsFuelledAndDrivenThroughItsGears() throws IOException {
        assumeTrue(Files.isDirectory(CORPUS), "the corpus of real files is not beside this checkout");
        String original = Files.readString(CORPUS.resolve("vehicles/small_car.yml"));

        play(Optional.of(CORPUS), Optional.of("small_car"));

        assertSays("The tank is empty.", "500 / 500", "Gear First", "Gear Second", "Gear Third", "Small Car Mk II",
                "Gear Reverse", "The vehicle is at");
        assertEquals(0.65 * 20 * 3.6, figureAfter("has gone from"), 0.1);
        assertEquals(original, Files.readString(CORPUS.resolve("vehicles/small_car.yml")));
        assertTrue(pixels(colour -> colour.getGreen() > 2 * colour.getBlue()) > 100_000, "The grass is in the picture");
    }

    @Test
    void aMissingFolderIsNamed() {
        Optional<Path> missing = Optional.of(output.resolve("my server"));
        DemoFailure failure = assertThrows(DemoFailure.class, () -> play(missing, Optional.empty()));
        assertEquals("There is no folder " + missing.get() + ".", failure.getMessage());
    }

    @Test
    void aFolderThatTheDemoWouldReplaceIsRefusedAndKept() throws IOException {
        Path vehicles = Files.createDirectories(output.resolve("server/plugins/VehicleFramework/vehicles"));
        assertThrows(DemoFailure.class, () -> play(Optional.of(vehicles.getParent()), Optional.empty()));
        assertTrue(Files.exists(vehicles));
    }

    @Test
    void theCopyHasAnOwnersContentAndBlueprintsButNotTheirDatabase() throws IOException {
        List<String> files =
                List.of("VF/vehicles/cart.yml", "ModelEngine/blueprints/cart.bbmodel", "VF/data/vehicles.db");
        for (String name : files) {
            Path file = output.resolve("theirs").resolve(name);
            Files.createDirectories(file.getParent());
            Files.createFile(file);
        }
        Folders.copyContent(output.resolve("theirs/VF"), output.resolve("ours/VF"));
        assertEquals(files.subList(0, 2),
                files.stream().filter(name -> Files.exists(output.resolve("ours").resolve(name))).toList());
    }

    private void play(Optional<Path> folder, Optional<String> id) throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        Demo.play(output, folder, id, version, new PrintStream(printed, true, UTF_8));
        transcript = printed.toString(UTF_8);
        assertFalse(transcript.contains("§"), transcript);
    }

    private void assertSays(String... inOrder) {
        int at = 0;
        for (String text : inOrder) {
            at = transcript.indexOf(text, at);
            assertTrue(at >= 0, "\"" + text + "\" is missing or out of order in:\n" + transcript);
        }
    }

    private double figureAfter(String pattern) {
        Matcher figure = Pattern.compile(pattern + " (-?\\d+(\\.\\d+)?)").matcher(transcript);
        assertTrue(figure.find(), "No figure follows \"" + pattern + "\" in:\n" + transcript);
        return Double.parseDouble(figure.group(1));
    }

    private long pixels(Predicate<Color> wanted) throws IOException {
        BufferedImage picture = ImageIO.read(output.resolve("drive.png").toFile());
        int[] all = picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
        return IntStream.of(all).mapToObj(Color::new).filter(wanted).count();
    }
}
