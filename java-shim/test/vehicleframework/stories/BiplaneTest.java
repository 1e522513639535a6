package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;

class BiplaneTest extends Story {
    @Test
    void aBiplaneWhosePilotJumpsCrashes() {
        start();
        Car biplane = spawn(steve, "biplane");
        board(steve, biplane, "pilot");
        steve.hold(Key.W);
        server.tick(7 * SECOND);
        steve.hold(Key.SPACE);
        server.tick(8);
        steve.releaseKeys();
        within(20, () -> biplane.position().y() > 80);

        menuAfter(steve, steve::swapHands);
        choose(steve, "Get out");
        within(20, () -> !biplane.isDrawn());
        assertTrue(steve.screen().sounds().contains("minecraft:entity.generic.explode"));
        assertEquals(List.of("No vehicles."), type(steve, "/vf list"));
    }
}
