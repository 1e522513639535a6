package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;

class TenderTest extends CargoFixture {
    private static final UUID LOCOMOTIVE = new UUID(7, 7);

    @Test
    void aClosedContainerIsOnlyWorkedOut() {
        order(take(Map.of(0, stack("diamond", 3), 4, stack("coal", 9), 5, stack("coal", 1))),
                take(Map.of(5, stack("coal", 1))), take(diamonds(3)));

        assertHeard(taken(4, stack("coal", 9), stack("coal", 8)), taken(5, stack("coal", 1), null),
                taken(null, null, null));
    }

    @Test
    void anOpenOneLosesTheItemAtOnceWhateverTheCoreBelievesIsInIt() {
        order(open(steve, Map.of(0, stack("coal", 2))));
        core.heard();
        order(take(Map.of(0, stack("coal", 64))));

        assertEquals(1, steve.window().chest().count("coal"));
        List<Event> heard = core.heard();
        assertEquals(taken(0, null, null), heard.getFirst());
        assertEquals(Map.of(0, stack("coal", 1)), ((Event.CargoChanged) heard.getLast()).stacks());
    }

    @Test
    void whatAPlayerHasJustTakenIsNotBurnt() {
        order(open(steve, Map.of(0, stack("coal", 2))));
        steve.window().takeOut("coal");
        order(take(Map.of(0, stack("coal", 2))));

        assertEquals(List.of(taken(null, null, null)), core.heard(Event.CargoTaken.class));
    }

    private static Order take(Map<Integer, String> stacks) {
        return new Order.TakeCargo(JEEP, "boot", LOCOMOTIVE, plain("coal"), stacks);
    }

    private static Event.CargoTaken taken(Integer slot, String before, String after) {
        return new Event.CargoTaken(JEEP, "boot", LOCOMOTIVE, slot, before, after);
    }
}
