package vehicleframework.demo;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingDouble;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import vehicleframework.demo.picture.Box;
import vehicleframework.demo.picture.Palette;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestDisplay;
import vehicleframework.testserver.TestWorld;

/** The world's one vehicle, known only by how its display entities are drawn. */
final class Vehicle {
    private final TestWorld world;
    private final Matrix4d bodyInFirstBox;

    /** It must be at rest and facing south, as it is when new. Its origin is put at the height of the plain. */
    Vehicle(TestWorld world) {
        this.world = world;
        Point anchor = first().position();
        bodyInFirstBox = cube(first()).invertAffine().translate(anchor.x(), Course.GROUND, anchor.z());
    }

    boolean isDrawn() {
        return !displays().isEmpty();
    }

    /** From the vehicle's frame to the world's. */
    Matrix4d pose() {
        return cube(first()).mul(bodyInFirstBox);
    }

    Vector3d position() {
        return pose().getTranslation(new Vector3d());
    }

    Vector3d nose() {
        return pose().transformDirection(new Vector3d(0, 0, 1)).normalize();
    }

    /** Nose up is positive. */
    double pitchDegrees() {
        return Math.toDegrees(Math.asin(nose().y));
    }

    /** How far a level direction lies to the left of the nose. */
    double degreesLeftTo(Vector3d direction) {
        return Math.toDegrees(nose().mul(1, 0, 1).angleSigned(direction.x, 0, direction.z, 0, 1, 0));
    }

    /** The block of which most of it is made. */
    String paint() {
        Map<String, Double> volumes = displays().stream()
                .collect(groupingBy(TestDisplay::block, summingDouble(display -> cube(display).determinant())));
        return Palette.nameOf(Collections.max(volumes.entrySet(), Map.Entry.comparingByValue()).getKey());
    }

    List<Box> boxes() {
        return displays().stream().map(display -> new Box(cube(display), Palette.of(display.block()))).toList();
    }

    private List<TestDisplay> displays() {
        return world.entities(TestDisplay.class).stream().filter(TestDisplay::isVisible).toList();
    }

    private TestDisplay first() {
        return displays().stream().findFirst().orElseThrow(() -> new DemoFailure("The vehicle is not drawn."));
    }

    private static Matrix4d cube(TestDisplay display) {
        Vector3d corner = vector(display.drawnAt(0, 0, 0));
        return Box.spanning(corner, vector(display.drawnAt(1, 0, 0)).sub(corner),
                vector(display.drawnAt(0, 1, 0)).sub(corner), vector(display.drawnAt(0, 0, 1)).sub(corner));
    }

    static Vector3d vector(Point point) {
        return new Vector3d(point.x(), point.y(), point.z());
    }
}
