package vehicleframework;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.TestInteraction;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestServer;
import vehicleframework.testserver.Version;

/** The built jar, with the real core and a real database. */
class SmokeTest {
    @Test
    void aJeepIsSpawnedDrivenAndFoundAgainAfterARestart(@TempDir Path folder) {
        try (TestServer server = new TestServer(folder, Version.PAPER_1_21_4).start().awaitCore()) {
            TestPlayer steve = server.join("Steve").op();
            steve.type("/vf spawn jeep");
            server.await(() -> !hitboxes(server).isEmpty());

            steve.rightClick(nearestHitbox(server, steve));
            server.await(() -> steve.screen().menu().isPresent() || steve.seat().isPresent());
            steve.screen().menu().ifPresent(menu -> steve.clickMenu(menu.items().keySet().iterator().next()));
            server.await(() -> steve.seat().isPresent());

            steve.hold(Key.W);
            server.await(() -> steve.position().z() > 100);
            assertTrue(Screen.plain(steve.screen().actionBar()).contains("km/h"));
            assertTrue(server.coreProcess().isPresent());

            Point left = hitboxes(server).getFirst().position();
            server.restart().awaitCore().join("Steve");
            server.await(() -> !hitboxes(server).isEmpty());
            assertEquals(0, hitboxes(server).getFirst().position().distanceTo(left), 3);
            assertEquals(List.of(), server.log().warnings());
        }
    }

    private static List<TestInteraction> hitboxes(TestServer server) {
        return server.world().entities(TestInteraction.class);
    }

    private static TestInteraction nearestHitbox(TestServer server, TestPlayer player) {
        return Collections.min(hitboxes(server), Comparator.comparing(box -> box.distanceTo(player.position())));
    }
}
