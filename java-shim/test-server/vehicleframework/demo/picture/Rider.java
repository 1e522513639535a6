package vehicleframework.demo.picture;

import java.awt.Color;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A seated player, at a player's size. As on a client, the figure stays upright however the vehicle tilts. */
public final class Rider {
    private static final double HIPS_ABOVE_FEET = 0.6;
    /** A player is 32 of these tall. */
    private static final double PIXEL = 1.8 / 32;
    private static final Color SKIN = new Color(0xD9A07C);
    private static final Color HAIR = new Color(0x4A3020);
    private static final Color SHIRT = new Color(0x12B8C4);
    private static final Color TROUSERS = new Color(0x4A44B0);

    private Rider() {
    }

    public static List<Box> seated(Vector3d feet, Matrix4d vehiclePose) {
        Matrix4d hips = new Matrix4d().translation(feet).translate(0, HIPS_ABOVE_FEET, 0)
                .rotateY(Math.atan2(vehiclePose.m20(), vehiclePose.m22())).scale(PIXEL);
        Matrix4d shoulders = new Matrix4d(hips).translate(0, 10, 0).rotateX(Math.toRadians(-62));
        Stream<Box> middle = Stream.of(
                part(hips, TROUSERS, -4, -1, -2, 8, 4, 12),
                part(hips, SHIRT, -4.1, 2, -2.1, 8.2, 10, 4.2),
                part(hips, SKIN, -4, 12, -4, 8, 8, 8),
                part(hips, HAIR, -4.2, 18, -4.2, 8.4, 2.2, 8.4),
                part(hips, HAIR, -4.2, 14, -4.2, 8.4, 4, 4));
        Stream<Box> pairs = Stream.of(-1, 1).flatMap(side -> Stream.of(
                part(shoulders, SHIRT, 5.7 * side - 1.7, -3, -1.7, 3.4, 5, 3.4),
                part(shoulders, SKIN, 5.7 * side - 1.6, -10, -1.6, 3.2, 7, 3.2),
                part(hips, Color.WHITE, 2 * side - 1, 15, 4, 2, 1.2, 0.1),
                part(hips, TROUSERS, 1.5 * side - 0.5, 15, 4, 1, 1.2, 0.2)));
        return Stream.concat(middle, pairs).toList();
    }

    private static Box part(Matrix4d frame, Color colour, double x, double y, double z, double wide, double tall,
            double deep) {
        return Box.within(frame, colour, new Vector3d(x, y, z), new Vector3d(x + wide, y + tall, z + deep));
    }
}
