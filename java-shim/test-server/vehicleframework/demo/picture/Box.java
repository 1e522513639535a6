package vehicleframework.demo.picture;

import java.awt.Color;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** The unit cube, carried into the world by a matrix. */
public record Box(Matrix4d cube, Color colour) {
    /** A parallelogram. Seen from outside, {@code up} is anticlockwise from {@code across}. */
    record Face(Vector3d corner, Vector3d across, Vector3d up, Color colour) {
        Vector3d normal() {
            return across.cross(up, new Vector3d()).normalize();
        }
    }

    public static Matrix4d spanning(Vector3d corner, Vector3d x, Vector3d y, Vector3d z) {
        return new Matrix4d(x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, corner.x, corner.y, corner.z, 1);
    }

    /** Between two corners of a frame. */
    public static Box within(Matrix4d frame, Color colour, Vector3d low, Vector3d high) {
        return new Box(new Matrix4d(frame).translate(low).scale(high.sub(low, new Vector3d())), colour);
    }

    boolean isOpaque() {
        return colour.getAlpha() == 255;
    }

    Stream<Vector3d> corners() {
        return IntStream.range(0, 8)
                .mapToObj(bits -> cube.transformPosition(new Vector3d(bits & 1, bits >> 1 & 1, bits >> 2)));
    }

    Stream<Face> faces() {
        Vector3d corner = cube.getTranslation(new Vector3d());
        return Stream.of(0, 1, 2).flatMap(axis -> Stream.of(
                new Face(corner, edge(axis + 2), edge(axis + 1), colour),
                new Face(edge(axis).add(corner), edge(axis + 1), edge(axis + 2), colour)));
    }

    private Vector3d edge(int axis) {
        return cube.transformDirection(new Vector3d().setComponent(axis % 3, 1));
    }
}
