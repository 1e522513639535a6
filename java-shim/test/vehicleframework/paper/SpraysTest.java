package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.UUID;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestParticle;
import vehicleframework.testserver.TestPlayer;

class SpraysTest extends ShimFixture {
    private static final Vec FUNNEL = new Vec(100, 70, 0);
    private static final Vec UP = new Vec(0, 0.5, 0);

    @Test
    void aParticleHasItsVelocityAndIsSeenFromAfar() {
        order(spray("flame", null));

        assertEquals(List.of(new TestParticle("flame", new Point(100, 70, 0), new Point(0, 0.5, 0))),
                world.bodyOf(steve).particles());
    }

    @Test
    void velocitiesFillTheSpreadOnEachAxis() {
        order(new Order.Spray("world", List.of(FUNNEL, FUNNEL), "flame", UP, 0.2, 100, null));

        List<Point> velocities = world.bodyOf(steve).particles().stream().map(TestParticle::velocity).toList();
        assertEquals(200, velocities.size());
        for (ToDoubleFunction<Point> stray : List.<ToDoubleFunction<Point>>of(Point::x, at -> at.y() - 0.5, Point::z)) {
            DoubleSummaryStatistics strays = velocities.stream().mapToDouble(stray).summaryStatistics();
            assertEquals(-0.075, strays.getMin(), 0.025);
            assertEquals(0.075, strays.getMax(), 0.025);
        }
    }

    @Test
    void aSprayForOneViewerIsSeenByNobodyElse() {
        TestPlayer alex = server.join("Alex");
        order(spray("flame", alex.id()), spray("flame", UUID.randomUUID()));

        assertEquals(1, world.bodyOf(alex).particles().size());
        assertEquals(List.of(), world.bodyOf(steve).particles());
    }

    @ParameterizedTest
    @ValueSource(strings = {"dust", "block", "flash", "dragon_breath", "shriek"})
    void simpleDataHasADefault(String particle) {
        order(spray(particle, null));

        assertEquals(particle, world.bodyOf(steve).particles().getFirst().name());
    }

    @ParameterizedTest
    @ValueSource(strings = {"no_such_particle", "item"})
    void aParticleThatCannotBeShownIsOneWarning(String particle) {
        order(spray(particle, null), spray(particle, null));

        assertEquals(1, server.log().warnings().size());
        assertTrue(server.log().warnings().getFirst().contains('"' + particle + '"'));
        assertEquals(List.of(), world.bodyOf(steve).particles());
    }

    private static Order spray(String particle, UUID viewer) {
        return new Order.Spray("world", List.of(FUNNEL), particle, UP, 0, 1, viewer);
    }
}
