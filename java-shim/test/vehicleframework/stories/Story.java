package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.TestInteraction;
import vehicleframework.testserver.TestInventory;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestServer;
import vehicleframework.testserver.TestWorld;
import vehicleframework.testserver.Version;

/** The built jar in the test server, with the real core and a real database, and what players do there. */
abstract class Story {
    private static final Path CORPUS = Path.of("../shared/corpus/vehicleframework");
    static final int SECOND = 20;
    static final double KMH_PER_BLOCK_A_TICK = 3.6 * SECOND;

    @TempDir
    Path folder;
    TestServer server;
    TestWorld world;
    PluginFolder files;
    /** An operator, who starts at 0.5, 64, 0.5 and faces +Z. */
    TestPlayer steve;

    @AfterEach
    void stop() {
        if (server != null) {
            server.close();
        }
    }

    /** Sets up a server whose plugin has not yet been enabled. */
    void prepare(Version version) {
        server = new TestServer(folder, version);
        world = server.world();
        files = new PluginFolder(server.pluginFolder());
        steve = server.join("Steve").op();
    }

    void start() {
        prepare(Version.PAPER_1_21_4);
        server.start().awaitCore();
    }

    void restart() {
        server.restart().awaitCore().join("Steve");
    }

    /** The lines of chat that arrive first after an action, without their colours. */
    List<String> answerTo(TestPlayer player, Runnable action) {
        int before = player.screen().chat().size();
        action.run();
        server.await(() -> player.screen().chat().size() > before);
        return player.screen().chat().stream().skip(before).map(Screen::plain).toList();
    }

    /** On the Java plugin's own files, unchanged. Without them, the test is skipped. */
    void startOnTheCorpus() throws IOException {
        assumeTrue(Files.isDirectory(CORPUS), "The corpus of real files is not beside this checkout.");
        prepare(Version.PAPER_1_21_4);
        try (Stream<Path> paths = Files.walk(CORPUS)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                files.write(CORPUS.relativize(file).toString(), Files.readString(file));
            }
        }
        server.start().awaitCore();
    }

    List<String> type(TestPlayer player, String command) {
        return answerTo(player, () -> player.type(command));
    }

    /** Loads and saves run in order: when this search is answered, all before it are done. */
    void awaitStorage() {
        type(steve, "/vf list");
    }

    Car spawn(TestPlayer player, String id) {
        TestWorld place = (TestWorld) player.entity().getWorld();
        List<Car> before = Car.allIn(place);
        String answer = type(player, "/vf spawn " + id).getFirst();
        assertTrue(answer.startsWith("Spawned"), answer);
        return Car.allIn(place).stream().filter(car -> !before.contains(car)).findAny().orElseThrow();
    }

    /** Spawns a jeep, and puts Steve at its wheel. */
    Car steveInAJeep() {
        Car jeep = spawn(steve, "jeep");
        board(steve, jeep, "driver");
        return jeep;
    }

    TestInventory openMenu(TestPlayer player, Car car) {
        return menuAfter(player, () -> car.clickedBy(player));
    }

    TestInventory menuAfter(TestPlayer player, Runnable action) {
        Optional<TestInventory> before = player.screen().menu();
        action.run();
        server.await(() -> player.screen().menu().isPresent() && !player.screen().menu().equals(before));
        return player.screen().menu().orElseThrow();
    }

    /** Clicks the button of the open menu whose name begins so. */
    void choose(TestPlayer player, String label) {
        player.clickMenu(player.screen().menu().orElseThrow().items().entrySet().stream()
                .filter(button -> Screen.plain(button.getValue().name()).startsWith(label))
                .findFirst().orElseThrow(() -> new AssertionError("The menu has no button " + label)).getKey());
    }

    void board(TestPlayer player, Car car, String seat) {
        openMenu(player, car);
        choose(player, seat);
        server.await(() -> player.seat().isPresent());
        server.tick(2); // The core hears of the mount, and its first readout comes back.
    }

    List<String> sneakClick(Car car) {
        steve.walkTo(car.position().x() + 2, 64, car.position().z());
        return answerTo(steve, () -> steve.sneakClick(car.parts(TestInteraction.class).getFirst()));
    }

    void getOut(TestPlayer player) {
        menuAfter(player, () -> player.hold(Key.SHIFT));
        player.releaseKeys();
        choose(player, "Get out");
        server.await(() -> player.seat().isEmpty());
    }

    /** Ticks until the condition holds, which must be within so many seconds of the game's own time. */
    void within(int seconds, BooleanSupplier condition) {
        for (int tick = 0; !condition.getAsBoolean(); tick++) {
            assertTrue(tick < seconds * SECOND, () -> "Steve is at " + steve.position() + ": " + actionBar(steve));
            server.tick();
        }
    }

    void brakeToAStop(TestPlayer driver, Car car) {
        driver.hold(Key.SPACE);
        awaitRest(car);
        driver.releaseKeys();
    }

    /** Ticks until a whole second passes without any movement. */
    void awaitRest(Car car) {
        server.await(() -> distanceIn(SECOND, car) == 0);
    }

    void awaitDrawn(Car car) {
        server.await(car::isDrawn);
    }

    /** Measured from its entities, over the next second. */
    double speedKmh(Car car) {
        return distanceIn(SECOND, car) / SECOND * KMH_PER_BLOCK_A_TICK;
    }

    double distanceIn(int ticks, Car car) {
        Point from = car.position();
        server.tick(ticks);
        return car.position().distanceTo(from);
    }

    static String actionBar(TestPlayer player) {
        return Screen.plain(player.screen().actionBar());
    }

    static void assertAt(Point expected, Point actual, double tolerance) {
        assertEquals(0, expected.distanceTo(actual), tolerance, () -> "It is at " + actual + ", not " + expected);
    }

    static void assertSays(String expected, List<String> lines) {
        assertTrue(lines.stream().anyMatch(line -> line.contains(expected)), () -> expected + " is not in " + lines);
    }
}
