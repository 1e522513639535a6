package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.Key;

class CaptureTest extends ShimFixture {
    @Test
    void aCapturedSlotIsAButtonAndAnyOtherIsChosen() {
        seatSteve();
        order(capture(false, 5, 8));
        steve.selectSlot(2);
        steve.selectSlot(4);
        steve.selectSlot(4);

        assertHeard(pressed(5), pressed(5));
        assertEquals(2, steve.inventory().getHeldItemSlot());
    }

    @Test
    void aRiderOnACapturedSlotIsMovedOffItSoThatItsKeyWorks() {
        steve.selectSlot(6);
        seatSteve();
        order(capture(false, 5, 6, 7, 8));
        steve.selectSlot(6);

        assertHeard(pressed(7));
        assertEquals(8, steve.inventory().getHeldItemSlot());
    }

    @Test
    void theViewIsReportedAtOnceAndThenWhenItChanges() {
        seatSteve();
        steve.look(10, -20);
        server.tick();
        assertHeard();

        order(capture(true));
        server.tick(3);
        steve.look(15, -20);
        server.tick(3);
        assertHeard(new Event.ViewChanged(steve.id(), 10, -20), new Event.ViewChanged(steve.id(), 15, -20));

        order(capture(true, 5));
        assertHeard(new Event.ViewChanged(steve.id(), 15, -20));
    }

    @Test
    void itOutlastsAChangeOfSeatAndALostOneButNotTheRide() {
        seatSteve();
        order(capture(false, 5), new Order.Mount(steve.id(), JEEP, "rear", new Vec(0, 1, -1), null));
        server.otherPlugin().remove(steve.seat().orElseThrow());
        server.tick();
        steve.selectSlot(4);
        assertEquals(List.of(pressed(5)), core.heard(Event.ButtonPressed.class));

        order(new Order.Dismount(steve.id(), new Vec(5, 64, 3), false), capture(false, 5), steveTakesTheWheel());
        steve.selectSlot(4);
        assertEquals(List.of(), core.heard(Event.ButtonPressed.class));
    }

    @Test
    void aNewCoreStartsWithNoKeysOrViewButTheRiderIsStillAloft() {
        seatSteve();
        order(new Order.Capture(steve.id(), List.of(5), true, true));
        core.beginEpoch();
        server.tick();
        core.heard();
        steve.look(90, 0);
        steve.selectSlot(4);
        server.tick();
        assertHeard();

        core.status = new Core.Status("restarting", "");
        steve.hold(Key.SHIFT);
        server.tick(5);
        assertTrue(steve.seat().isPresent());
    }

    private Order capture(boolean view, Integer... hotbar) {
        return new Order.Capture(steve.id(), List.of(hotbar), view, false);
    }

    private Event pressed(int key) {
        return new Event.ButtonPressed(steve.id(), "HOTBAR_" + key);
    }
}
