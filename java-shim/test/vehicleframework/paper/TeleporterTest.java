package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.stage.Teleporter;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.TestWorld;
import vehicleframework.testserver.Version;

class TeleporterTest extends ShimFixture {
    @ParameterizedTest
    @EnumSource
    void aSneakingRiderLeavesTheSeatAndArrives(Version version) {
        startOn(version);
        seatSteve();
        steve.hold(Key.SHIFT);
        order(to("world", 40));

        assertAt(40, 70, 0, steve.position());
        assertEquals(90, steve.entity().getLocation().getYaw());
        assertEquals(Optional.empty(), steve.seat());
        assertEquals(List.of(new Event.Dismounted(steve.id(), false)), core.heard(Event.Dismounted.class));
    }

    @Test
    void aFarChunkIsLoadedFirstAndOnlyTheLastOrderCounts() {
        TestWorld nether = server.loadWorld("nether");
        nether.chunks().setLoadDelay(5);
        order(to("world", 900), to("nether", 500));
        server.tick(3);
        assertAt(0.5, 64, 0.5, steve.position());

        server.tick(3);
        assertAt(500, 70, 0, steve.position());
        assertSame(nether, steve.entity().getWorld());
    }

    @Test
    void quittingOrAShutdownCallsItOff() {
        world.chunks().setLoadDelay(3);
        order(to("world", 900));
        steve.quit();
        server.join("Steve");
        server.tick(5);
        order(to("world", 500));
        server.disablePlugin();
        server.tick(5);

        assertAt(0.5, 64, 0.5, steve.position());
    }

    @Test
    void spigotWaitsForAFarChunk() {
        startOn(Version.SPIGOT_1_21_4);
        world.chunks().expectSynchronousLoad();
        order(to("world", 900));

        assertAt(900, 70, 0, steve.position());
    }

    @Test
    void aChunkThatNeverLoadsIsGivenUp() {
        world.chunks().setLoadDelay(Integer.MAX_VALUE);
        order(to("world", 900), to("missing", 0));
        server.tick(Teleporter.PATIENCE_TICKS);

        assertAt(0.5, 64, 0.5, steve.position());
        assertEquals(1, server.log().warnings().size());
    }

    private Order to(String worldName, double x) {
        return new Order.Teleport(steve.id(), new Place(worldName, new Vec(x, 70, 0), 90));
    }
}
