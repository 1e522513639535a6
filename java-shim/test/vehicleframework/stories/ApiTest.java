package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Plugins;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestMob;
import vehicleframework.testserver.TestPlayer;

/** The example plugin, compiled against the jar. It cancels a deed whose permission the player lacks. */
class ApiTest extends Story {
    private int linesRead;

    @BeforeEach
    void installTheExample() throws IOException, ReflectiveOperationException {
        start();
        Plugins.of(world).install(Path.of(System.getProperty("vehicleframework.example")));
        linesRead = server.log().lines().size();
    }

    @Test
    void eachCallWorksOnLoadedAndStoredVehiclesAndOnceAcrossARestart() {
        String id = pool("issue jeep").substring("Issued ".length());
        Car jeep = new Car(world, id);
        awaitDrawn(jeep);
        assertAt(new Point(0.5, 64, 4.5), jeep.position(), 0.2);
        assertEquals("Jeep of Steve, 75%, loaded", pool("age " + id));
        assertEquals("Failed: No file defines a vehicle \"tricycle\".", pool("issue tricycle"));

        steve.walkTo(2000, 64, 0);
        within(10, () -> server.log().lines().getLast().endsWith("UNLOAD"));
        assertHeard("Jeep appears", "Jeep goes: UNLOAD");
        assertEquals("world 0 4", pool("locate " + id));
        assertEquals("Yours: [Jeep]", pool("list"));

        assertEquals(List.of("Jeep of Steve, 50%, stored"), answerTo(steve, () -> {
            steve.type("/pool age " + id);
            server.tick(); // The core has taken the call, and asked the database for the row.
            server.coreProcess().orElseThrow().destroyForcibly();
        }));
        assertEquals("Jeep of nobody, 50%, stored", pool("release " + id));
        assertEquals("Yours: []", pool("list"));
        assertEquals("Jeep of nobody, 50%, stored", pool("find " + id));
        assertEquals("There is none.", pool("find " + steve.id()));
    }

    @Test
    void eachDeedIsHeardAndCanBeCancelled() {
        world.fill(-6, 64, 40, 6, 70, 46, "dirt");
        String id = pool("issue field_gun").substring("Issued ".length());
        Car gun = new Car(world, id);
        pool("release " + id);
        pool("age " + id);
        awaitDrawn(gun);

        withoutLicence("touch", () -> gun.clickedBy(steve));
        assertEquals(Optional.empty(), steve.screen().menu());
        openMenu(steve, gun);
        withoutLicence("claim", () -> choose(steve, "Claim"));
        assertEquals("Yours: []", pool("list"));
        openMenu(steve, gun);
        answerTo(steve, () -> choose(steve, "Claim"));
        assertEquals("Yours: [Field Gun]", pool("list"));
        assertHeard("appears", "Steve may claim nobody's");

        steve.wield("iron_shovel", 1);
        openMenu(steve, gun);
        withoutLicence("repair", () -> choose(steve, "Hull"));
        answerTo(steve, () -> choose(steve, "Hull"));
        assertHeard("Steve may repair hull");

        steve.wield("iron_ingot", 2);
        openMenu(steve, gun);
        withoutLicence("enter", () -> choose(steve, "layer"));
        assertEquals(Optional.empty(), steve.seat());
        board(steve, gun, "layer");
        assertHeard("Steve may enter layer");

        shellTheWallInATruceAndAfterIt();

        menuAfter(steve, () -> steve.hold(Key.SHIFT));
        steve.releaseKeys();
        withoutLicence("leave", () -> choose(steve, "Get out"));
        assertTrue(steve.seat().isPresent());
        getOut(steve);
        board(steve, gun, "layer");
        steve.deny("motorpool.leave").die();
        server.tick(3);
        assertHeard("Steve may leave layer by CHOICE", "Steve may enter layer", "Steve may leave layer by DISPLACED");

        TestPlayer alex = server.join("Alex").op().deny("motorpool.leave");
        board(alex, gun, "layer");
        alex.quit();
        server.tick(3);
        server.console().type("/vf remove " + id);
        server.await(() -> !gun.isDrawn());
        assertHeard("Alex may enter layer", "Alex may leave layer by QUIT", "goes: ADMIN_KILL");
    }

    private void shellTheWallInATruceAndAfterIt() {
        TestMob cow = world.spawnMob("cow", new Point(-2, 64, 38.5));
        double health = cow.health();
        load();
        withoutLicence("fire", steve::leftClick);
        pool("truce");
        fire();
        assertHeard("Steve may fire cannonball", "The truce stops an explosion");
        assertEquals(List.of(health, 0L), List.of(cow.health(), holesInTheWall()));

        pool("truce");
        load();
        steve.leftClick();
        within(3, () -> server.log().lines().getLast().endsWith("An explosion"));
        pool("truce"); // After the explosion is allowed, and before it reaches the cow.
        server.tick(SECOND);
        assertHeard("Steve may fire cannonball", "An explosion", "The truce stops harm by ENTITY_EXPLOSION");
        assertEquals(health, cow.health());
        assertTrue(holesInTheWall() > 0);

        pool("truce");
        load();
        fire();
        assertHeard("Steve may fire cannonball", "An explosion", "Harm by ENTITY_EXPLOSION");
        assertEquals(health - 2, cow.health());
    }

    private void load() {
        steve.wield("iron_ingot", 1);
        steve.rightClickAir();
        server.tick(5 * SECOND);
    }

    private void fire() {
        steve.leftClick();
        server.tick(SECOND);
    }

    private long holesInTheWall() {
        return IntStream.range(0, 13 * 7).mapToObj(cell -> world.getBlockAt(cell % 13 - 6, 64 + cell / 13, 40))
                .filter(block -> block.getType().getKey().getKey().equals("air")).count();
    }

    private String pool(String words) {
        return type(steve, "/pool " + words).getFirst();
    }

    private void withoutLicence(String deed, Runnable attempt) {
        steve.deny("motorpool." + deed);
        assertSays("You have no licence to " + deed, answerTo(steve, attempt));
        server.tick(SECOND / 2);
        steve.grant("motorpool." + deed);
    }

    /** How each line ends that the example has logged since the last look, except for clicks. */
    private void assertHeard(String... endings) {
        List<String> lines = server.log().lines();
        List<String> heard = lines.stream().skip(linesRead).filter(line -> !line.endsWith("may touch it")).toList();
        linesRead = lines.size();
        assertEquals(endings.length, heard.size(), heard::toString);
        assertTrue(IntStream.range(0, endings.length).allMatch(index -> heard.get(index).endsWith(endings[index])),
                heard::toString);
    }
}
