package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.TestPlayer;

class FuelTest extends Story {
    private static final String PETROL = "blaze_powder";

    private Car jeep;

    @BeforeEach
    void spawnAJeepWithAnEmptyTankOf500() throws IOException {
        start();
        files.edit(PluginFolder.JEEP, "start-fuel: 1200", "start-fuel: 0");
        files.edit(PluginFolder.JEEP, "fuel-capacity: 1200", "fuel-capacity: 500");
        type(steve, "/vf reload");
        jeep = spawn(steve, "jeep");
    }

    @Test
    void aClickPoursOneItemAndSavesBothSides() {
        type(steve, "/vf fuel petrol 3");

        assertEquals(List.of("Petrol: 100 / 500"), answerTo(steve, () -> jeep.clickedBy(steve)));
        assertEquals(2, steve.inventory().count(PETROL));
        assertEquals(List.of("minecraft:item.bucket.empty"), steve.screen().sounds());
        assertEquals(100, files.onlyRow().fuel());
        assertEquals(1, server.calls().during(() -> server.tick(5 * SECOND)).get("saveData"));
    }

    @Test
    void eightClicksWhileTheCoreIsHeldTakeOnlyWhatTheTankGains() {
        TestPlayer alex = server.join("Alex");
        steve.wield(PETROL, 4);
        alex.wield(PETROL, 4);
        ProcessHandle core = server.coreProcess().orElseThrow();

        Programs.signal(core, "STOP");
        server.paced(true).tick(2);
        for (int click = 0; click < 4; click++) {
            jeep.clickedBy(steve);
            jeep.clickedBy(alex);
            server.tick(2);
        }
        assertEquals(8, steve.inventory().count(PETROL) + alex.inventory().count(PETROL));
        Programs.signal(core, "CONT");
        server.paced(false).await(() -> steve.screen().chatContains("500 / 500"));
        server.tick(SECOND);

        assertEquals(3, steve.inventory().count(PETROL) + alex.inventory().count(PETROL));
        assertEquals(500, files.onlyRow().fuel());
    }

    @Test
    @Tag("long")
    void anItemCountsWhenTheServerStopsWhileTheCoreIsDown() {
        steve.wield(PETROL, 5);
        jeep.clickedBy(steve);
        server.await(() -> steve.inventory().count(PETROL) == 4);
        server.coreProcess().orElseThrow().destroyForcibly();
        server.await(() -> !server.coreStatus().equals("running"));
        server.stop();

        assertEquals(100, files.onlyRow().fuel());
    }

    @Test
    @Tag("long")
    void anItemCountsOnceAtWhicheverTickOfItsTransferTheCoreDies() {
        steve.wield(PETROL, 10);
        for (int ticksIn = 0; ticksIn <= 3; ticksIn++) {
            jeep.clickedBy(steve);
            server.tick(ticksIn);
            server.coreProcess().orElseThrow().destroyForcibly();
            server.await(() -> !server.coreStatus().equals("running"));
            server.awaitCore().tick(SECOND);
        }
        server.stop();

        assertEquals(6, steve.inventory().count(PETROL));
        assertEquals(400, files.onlyRow().fuel());
    }
}
