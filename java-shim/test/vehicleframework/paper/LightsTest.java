package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.paper.stage.Lights;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestWorld;

class LightsTest extends ShimFixture {
    private static final String LIGHT = "minecraft:light[level=15]";

    @Test
    void onlyLoadedAirGlowsAndNoBlockChanges() {
        world.setBlock(2, 65, 0, "water");
        world.setBlock(3, 65, 0, "cave_air");
        world.setBlock(4, 65, 0, "stone");
        order(lights(JEEP, -1, 2, 3, 4, 900));

        assertSees(steve, -1, 3);
        assertEquals("minecraft:air", world.getBlockAt(-1, 65, 0).getBlockData().getAsString());
    }

    @Test
    void aLightThatMovesLeavesWhatIsThereByThen() {
        order(lights(JEEP, 1, 2, 3));
        world.setBlock(1, 65, 0, "stone");

        assertEquals(4, server.calls().during(() -> order(lights(JEEP, 3, 4, 5))).get("sendBlockChange"));
        assertSees(steve, 3, 4, 5);
    }

    @Test
    void aCellThatTwoVehiclesLightStaysLitForEither() {
        order(lights(JEEP, 1, 2), lights(new UUID(2, 2), 2, 3));
        order(lights(JEEP));

        assertSees(steve, 2, 3);
    }

    @Test
    void playersSeeThemForAsLongAsTheyAreNear() {
        order(lights(JEEP, 1));
        TestPlayer alex = server.join("Alex");
        server.tick();
        assertSees(alex, 1);

        alex.walkTo(16 * (Lights.RANGE_CHUNKS + 1), 64, 0);
        server.tick();
        assertSees(alex);

        alex.walkTo(16 * Lights.RANGE_CHUNKS, 64, 0);
        server.tick();
        assertSees(alex, 1);

        alex.quit();
        server.join("Alex");
        server.tick();
        assertSees(alex, 1);
    }

    @Test
    void aPlayerWhoseChunksComeLateGetsTheLightsAgain() {
        TestWorld nether = server.loadWorld("nether");
        nether.chunks().setLoadDelay(10);
        order(lights(JEEP, 1), new Order.SetLights(new UUID(2, 2), "nether", List.of(new Cell(20, 65, 0))));
        nether.setBlock(1, 65, 0, "stone");
        steve.teleport(nether, 0, 64, 0);
        server.tick(Lights.TICKS_TO_SETTLE + 1);

        assertSees(steve, 20);
    }

    @Test
    void lightsThatStayCostNoCall() {
        server.tick(Lights.TICKS_TO_SETTLE);
        Map<String, Integer> unlit = server.calls().during(() -> server.tick(100));
        order(lights(JEEP, 1, 2));

        assertEquals(unlit, server.calls().during(() -> server.tick(100)));
    }

    @Test
    void aNewEpochAndAShutdownPutThemOut() {
        order(lights(JEEP, 1));
        core.beginEpoch();
        server.tick();
        assertSees(steve);

        order(lights(JEEP, 1));
        assertSees(steve, 1);
        server.disablePlugin();
        assertSees(steve);
    }

    private static Order lights(UUID vehicle, int... xs) {
        return new Order.SetLights(vehicle, "world", IntStream.of(xs).mapToObj(x -> new Cell(x, 65, 0)).toList());
    }

    private static void assertSees(TestPlayer player, int... xs) {
        assertEquals(IntStream.of(xs).boxed().collect(Collectors.toMap(x -> new Point(x, 65, 0), x -> LIGHT)),
                player.screen().fakeBlocks());
    }
}
