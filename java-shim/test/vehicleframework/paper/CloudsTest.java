package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestCloud;
import vehicleframework.testserver.TestPlayer;

/** A cloud at x = 8 reaches Alex, who is in a guarded area, and Zuri, who is not. */
class CloudsTest extends ShimFixture {
    private TestPlayer zuri;

    @BeforeEach
    void gather() {
        server.join("Alex").walkTo(10, 64, 8);
        zuri = server.join("Zuri");
        zuri.walkTo(6, 64, 8);
        server.otherPlugin().guard(new Point(9, 0, 0), new Point(15, 100, 15));
    }

    @Test
    void aCloudIsTheShootersAndShrinksAway() {
        order(cloud(steve.id(), "poison"));
        TestCloud cloud = clouds().getFirst();
        assertEquals(List.of("Steve", "poison 1 60"), List.of(cloud.sourceName(), cloud.effect()));
        assertEquals(0x10FF20, cloud.colour());
        assertFalse(cloud.isPersistent());

        server.tick(50);
        assertEquals(2, cloud.radius(), 0.05);
        server.tick(50);
        assertEquals(List.of(), clouds());
    }

    @Test
    void aGuardedPlayerIsSparedWhetherTheShooterIsOnlineOfflineOrUnknown() {
        order(cloud(steve.id(), "poison"), cloud(null, "poison"));
        assertEquals(List.of("Zuri"), clouds().getFirst().apply());
        assertEquals(List.of("Zuri"), clouds().getLast().apply());

        steve.quit();
        assertEquals(List.of("Zuri"), clouds().getFirst().apply());
        assertEquals(20, world.bodyOf(zuri).health());
    }

    @Test
    void anOldNameIsAcceptedAndEachUnknownOrMalformedOneWarnsOnce() {
        order(cloud(null, "CONFUSION"), cloud(null, "hiccups"), cloud(null, "hiccups"), cloud(null, "bad air"));

        assertEquals(List.of("nausea 1 60"), clouds().stream().map(TestCloud::effect).toList());
        assertEquals(2, server.log().warnings().size());
    }

    @Test
    void cloudsGoWithThePlugin() {
        order(cloud(steve.id(), "poison"));
        server.disablePlugin();

        assertEquals(List.of(), clouds());
    }

    private List<TestCloud> clouds() {
        return world.entities(TestCloud.class);
    }

    private static Order cloud(UUID attacker, String effect) {
        Place place = new Place("world", new Vec(8, 64, 8), 0);
        return new Order.SpreadCloud(place, attacker, 4, 100, List.of(0x10, 0xFF, 0x20), effect, 1, 60);
    }
}
