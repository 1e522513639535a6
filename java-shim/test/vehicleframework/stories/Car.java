package vehicleframework.stories;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestDisplay;
import vehicleframework.testserver.TestEntity;
import vehicleframework.testserver.TestInteraction;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestWorld;

/** A vehicle as players see it: whichever entities bear its id at the moment. */
record Car(TestWorld world, String id) {
    /** From the middle of the starter jeep to its bumper. */
    static final double JEEP_NOSE = 1.7;
    private static final String TAG = "vehicle";

    static List<Car> allIn(TestWorld world) {
        return world.entities(TestInteraction.class).stream()
                .map(hitbox -> new Car(world, (String) hitbox.tag(TAG)))
                .distinct()
                .toList();
    }

    <T extends TestEntity> List<T> parts(Class<T> type) {
        return world.entities(type).stream().filter(entity -> id.equals(entity.tag(TAG))).toList();
    }

    boolean isDrawn() {
        return !parts(TestInteraction.class).isEmpty();
    }

    /** The middle of its floor. */
    Point position() {
        List<Point> hitboxes = parts(TestInteraction.class).stream().map(TestEntity::position).toList();
        return new Point(mean(hitboxes, Point::x), mean(hitboxes, Point::y), mean(hitboxes, Point::z));
    }

    List<TestDisplay> blocksOf(String block) {
        return parts(TestDisplay.class).stream().filter(part -> part.block().equals("minecraft:" + block)).toList();
    }

    void clickedBy(TestPlayer player) {
        player.rightClick(Collections.min(
                parts(TestInteraction.class), Comparator.comparing(hitbox -> hitbox.distanceTo(player.position()))));
    }

    private static double mean(List<Point> points, ToDoubleFunction<Point> axis) {
        return points.stream().mapToDouble(axis).average().orElseThrow(() -> new AssertionError("It is not drawn"));
    }
}
