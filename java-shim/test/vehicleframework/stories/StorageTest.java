package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestWorld;
import vehicleframework.testserver.Version;

class StorageTest extends Story {
    private static final String DATABASE = "data/vehicles.db";

    @Test
    @Tag("long")
    void jeepsOnChunkEdgesOutlastFiftyUnloads() {
        start();
        List<Car> jeeps = new ArrayList<>();
        for (double x : new double[] {15.99, -0.01}) {
            steve.walkTo(x, 64, 0.5);
            jeeps.add(spawn(steve, "jeep"));
            assertAt(new Point(x, 64, 3.7), jeeps.getLast().position(), 0.001);
        }
        List<Point> places = jeeps.stream().map(Car::position).toList();
        List<PluginFolder.Row> rows = files.rows();
        int entities = world.entities().size();

        for (int visit = 0; visit < 50; visit++) {
            steve.teleport(world, 1000, 64, 0);
            // From a flicker that the core hears of only afterwards, to a stay that leaves nothing but the rows.
            server.tick(visit % 10 == 9 ? 6 * SECOND : 1 + visit % 10);
            assertEquals(List.of(), world.entities());
            steve.teleport(world, 8, 64, 0);
            jeeps.forEach(this::awaitDrawn);
            server.tick(visit % 3);
        }
        server.tick(SECOND);

        assertEquals(places, jeeps.stream().map(Car::position).toList());
        assertEquals(entities, world.entities().size());
        server.stop();
        assertEquals(Set.copyOf(rows), Set.copyOf(files.rows()));
    }

    @Test
    void aJeepWaitsForItsWorldThroughARestart() {
        start();
        TestWorld island = server.loadWorld("island");
        steve.teleport(island, 0.5, 64, 0.5);
        Car jeep = spawn(steve, "jeep");
        Point parked = jeep.position();

        for (Runnable meanwhile : List.<Runnable>of(() -> server.tick(SECOND), this::restart)) {
            steve.teleport(world, 0.5, 64, 0.5);
            island.unload();
            server.tick(2);
            meanwhile.run();
            assertEquals(List.of("Vehicles removed within 10 blocks: 0."), type(steve, "/vf kill 10"));

            island.load();
            steve.teleport(island, 0.5, 64, 0.5);
            awaitDrawn(jeep);
            assertEquals(parked, jeep.position());
        }
        assertEquals("island", files.onlyRow().world());
    }

    @Test
    void aForeignDatabaseHaltsThePluginAndKeepsItsBytes() throws IOException {
        prepare(Version.PAPER_1_21_4);
        Path database = files.write(DATABASE, "");
        Programs.run(Programs.installed("python"), "-c", """
                import sqlite3, sys
                connection = sqlite3.connect(sys.argv[1])
                connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE vehicles (json TEXT)")
                connection.close()
                """, database.toString());
        byte[] before = Files.readAllBytes(database);
        String reason = "VehicleFramework is disabled: " + DATABASE + " is not a database of this plugin";
        server.log().expectSevere(reason);

        server.start().awaitCore("halted");
        server.await(() -> server.log().lines().stream().anyMatch(line -> line.contains(reason)));
        assertSays(reason, type(steve, "/vf spawn jeep"));
        assertEquals(Optional.empty(), server.coreProcess());

        server.stop();
        assertArrayEquals(before, Files.readAllBytes(database));
        try (Stream<Path> data = Files.list(database.getParent())) {
            assertEquals(Set.of(database, database.resolveSibling("store.lock")), Set.copyOf(data.toList()));
        }
    }

    @Test
    void aDamagedDatabaseGivesWayToItsBackup() throws IOException {
        start();
        Car jeep = spawn(steve, "jeep");
        Point parked = jeep.position();
        server.stop();
        files.write(DATABASE, "not a database any more");

        server.start().awaitCore();
        server.await(() -> server.log().lines().stream().anyMatch(line -> line.contains("has taken its place")));
        assertAt(parked, files.onlyRow().position(), 0.001);
    }
}
