package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Await;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.TestEntity;

class CoreFailureTest extends Story {
    @Test
    void aRideGoesOnAfterTheCoreIsKilled() {
        Car jeep = driveOff();
        server.coreProcess().orElseThrow().destroyForcibly();

        assertTheRideResumes(jeep);
        assertSays("The core exited", server.log().warnings());
    }

    @Test
    void aHungCoreDelaysNoTickAndIsReplaced() {
        Car jeep = driveOff();
        ProcessHandle core = server.coreProcess().orElseThrow();

        Programs.signal(core, "STOP");
        server.paced(true).tick(2);
        assertEquals(0, distanceIn(SECOND, jeep));
        assertTrue(core.isAlive(), "A tick that waited would have ended only with the core's death");

        assertTheRideResumes(jeep);
        assertFalse(core.isAlive());
        assertSays("The core gave no answer", server.log().warnings());
    }

    @Test
    void theCoreSavesAndExitsWhenTheServerIsGone() {
        String[] lastWords = Programs.runServer(folder, "", CoreFailureTest.class).strip().split(" ");
        Optional<ProcessHandle> core = ProcessHandle.of(Long.parseLong(lastWords[0]));
        // An orphan that has exited counts as alive until something reaps it, but it has no command.
        Await.until(() -> core.flatMap(process -> process.info().command()).isEmpty());

        PluginFolder.Row row = new PluginFolder(folder.resolve("plugins/VehicleFramework")).onlyRow();
        assertEquals(Double.parseDouble(lastWords[1]), row.z(), 1.5); // The core is one tick ahead of the entities.
    }

    /** A server that crashes in mid-drive. */
    public static void main(String[] arguments) {
        CoreFailureTest story = new CoreFailureTest();
        story.folder = Path.of("").toAbsolutePath();
        Car jeep = story.driveOff();
        System.out.println(story.server.coreProcess().orElseThrow().pid() + " " + jeep.position().z());
        Runtime.getRuntime().halt(0);
    }

    /** For six seconds, which ends far from where the jeep was last saved: that happens every four. */
    private Car driveOff() {
        start();
        Car jeep = steveInAJeep();
        steve.hold(Key.W);
        server.tick(6 * SECOND);
        return jeep;
    }

    private void assertTheRideResumes(Car jeep) {
        TestEntity seat = steve.seat().orElseThrow();
        server.await(() -> !server.coreStatus().equals("running"));
        assertSays("Vehicles hold still until it is back.", type(steve, "/vf"));

        server.paced(false);
        double goal = jeep.position().z() + 50;
        List<Double> trail = new ArrayList<>();
        server.await(() -> trail.add(jeep.position().z()) && trail.getLast() > goal);
        for (int tick = 1; tick < trail.size(); tick++) {
            double step = trail.get(tick) - trail.get(tick - 1);
            assertTrue(step > -0.001 && step < 105 / KMH_PER_BLOCK_A_TICK, "It jumped by " + step);
        }
        assertSame(seat, steve.seat().orElseThrow());
        assertEquals(List.of(jeep), Car.allIn(world));
        assertEquals(jeep.id(), files.onlyRow().uuid());
    }
}
