package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Item;
import vehicleframework.testserver.TestPlayer;

/** The shim hears such a player quit before it hears them join. */
class KickedOnJoiningTest extends ShimFixture {
    private TestPlayer alex;

    @BeforeEach
    void banAlex() {
        alex = server.join("Alex");
        alex.quit();
        server.otherPlugin().kickOnJoining(alex);
        core.heard();
    }

    @Test
    void theCoreDoesNotTakeThemForOnline() {
        server.join("Alex");
        server.tick();

        assertHeard(new Event.PlayerLeft(alex.id()));
    }

    @Test
    void lightsStillWorkWhereTheyStood() {
        server.join("Alex");
        order(new Order.SetLights(JEEP, "world", List.of(new Cell(1, 65, 0))));

        assertFalse(steve.screen().fakeBlocks().isEmpty());
    }

    @Test
    void whatTheyAreOwedWaitsUntilTheyAreLetIn() {
        order(new Order.GiveItem(alex.id(), new Item("coal", null, null, List.of()), 3));
        server.join("Alex");
        assertEquals(0, alex.inventory().count("coal"));

        server.otherPlugin().stopCancelling();
        server.join("Alex");
        assertEquals(3, alex.inventory().count("coal"));
    }
}
