package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;

class GrantsTest extends ShimFixture {
    private static final String RIDE = "vf.test.ride";
    private static final String FLY = "vf.test.fly";

    @Test
    void everybodyHasAGrantedPermissionUnlessItIsDenied() {
        assertFalse(steve.entity().hasPermission(RIDE));
        order(grant(RIDE), grant(RIDE));

        assertTrue(steve.entity().hasPermission(RIDE));
        assertFalse(server.join("Alex").deny(RIDE).entity().hasPermission(RIDE));
    }

    @Test
    void aGrantEndsWithTheNextListOrWithThePlugin() {
        order(grant(RIDE, FLY), grant(RIDE));
        assertFalse(steve.entity().hasPermission(FLY));
        assertTrue(steve.entity().hasPermission(RIDE));

        server.disablePlugin();
        assertFalse(steve.entity().hasPermission(RIDE));
    }

    @Test
    void aPermissionThatIsDeclaredForOpsStaysTheirs() {
        order(grant("vf.admin"));

        assertFalse(steve.entity().hasPermission("vf.admin"));
    }

    @Test
    void aUsedItemComesWithItsUsersPermissions() {
        order(grant(RIDE), new Order.Publish(List.of(RIDE, FLY), List.of(), Map.of(), List.of(), 1, 20, List.of()),
                new Order.GiveItem(steve.id(), new Item("minecart", "vehicle:jeep", null, List.of()), 1));
        steve.rightClickAir();

        assertEquals(List.of(RIDE), core.heard(Event.ItemUsed.class).getFirst().permissions());
    }

    private static Order grant(String... permissions) {
        return new Order.GrantByDefault(List.of(permissions));
    }
}
