package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bukkit.entity.Player;
import org.bukkit.plugin.RegisteredListener;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.api.VehicleLeaveEvent;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Place;

class LeaveEventsTest extends ShimFixture {
    private final List<Player> leavers = new ArrayList<>();
    /** The test server lists listeners by itself only for events from a jar. */
    private final RegisteredListener listed = new RegisteredListener();

    @BeforeEach
    void listenAndSeatSteve() {
        server.otherPlugin().cancel(VehicleLeaveEvent.class, event -> leavers.add(event.getPlayer()));
        VehicleLeaveEvent.getHandlerList().register(listed);
        seatSteve();
    }

    @AfterEach
    void stopListening() {
        VehicleLeaveEvent.getHandlerList().unregister(listed);
    }

    @Test
    void aQuitIsToldOnce() {
        steve.quit();
        order(departure("quit"), departure("quit"));
        assertEquals(1, leavers.size());
    }

    /** The core tells of no quit if it had let the rider out just before. */
    @Test
    void aRiderWhoHasComeBackIsNotTheirOfflineSelf() {
        order(departure("ejected"));
        steve.quit();
        server.join("Steve");
        order(departure("ejected"));
        assertNotSame(leavers.get(0), leavers.get(1));
    }

    private Order departure(String reason) {
        Place place = new Place("world", PARKED.position(), 0);
        Order.Snapshot jeep = new Order.Snapshot(JEEP, "jeep", "Jeep", null, null, place, 0, Map.of(), Map.of(), true);
        return new Order.TellDeparture(jeep, steve.id(), "driver", reason);
    }
}
