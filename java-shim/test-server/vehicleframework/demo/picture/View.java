package vehicleframework.demo.picture;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import vehicleframework.demo.picture.Box.Face;

/** A sunlit scene, seen from one side and framed on its subject. */
public record View(List<Box> scene, List<Box> subject, Vector3d toCamera) {
    private static final int SHADOW_PIXELS = 2400;
    private static final double AMBIENT = 0.56;
    private static final double SKYLIGHT = 0.12;
    private static final double SUNLIGHT = 0.46;
    private static final double GRAIN = 0.035;
    private static final double GRAINS_PER_BLOCK = 2;

    /** Draws over the image, which is of {@code TYPE_INT_RGB}, with the subject taking up this share of it. */
    void drawOn(BufferedImage image, double share) {
        Vector3d toSun = new Vector3d(toCamera.x, 0, toCamera.z).normalize().rotateY(-1.1).add(0, 1.35, 0).normalize();
        Camera sun = new Camera(toSun, subject, share * share, SHADOW_PIXELS, SHADOW_PIXELS);
        scene.stream().flatMap(Box::faces).forEach(face -> sun.draw(face, (pixel, across, up) -> { }));

        Camera eye = new Camera(toCamera, subject, share, image.getWidth(), image.getHeight());
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        scene.stream().sorted(Comparator.comparing(box -> !box.isOpaque())).flatMap(Box::faces).forEach(face -> {
            Vector3d normal = face.normal();
            double shade = AMBIENT + SKYLIGHT * normal.y;
            double sunshine = SUNLIGHT * Math.max(0, normal.dot(toSun));
            Vector3d clearOfFace = new Vector3d(face.corner()).fma(1.5 * sun.blocksPerPixel(), normal);
            eye.draw(face, (pixel, across, up) -> {
                boolean isSunlit = sun.sees(new Vector3d(clearOfFace).fma(across, face.across()).fma(up, face.up()));
                double light = (shade + (isSunlit ? sunshine : 0)) * grain(face, across, up);
                pixels[pixel] = blend(face.colour(), light, pixels[pixel]);
            });
        });
    }

    /** Mottles a face in squares, in place of a texture. */
    private static double grain(Face face, double across, double up) {
        long column = (long) (across * face.across().length() * GRAINS_PER_BLOCK - 1e-3);
        long row = (long) (up * face.up().length() * GRAINS_PER_BLOCK - 1e-3);
        return 1 + GRAIN * new SplittableRandom(face.corner().hashCode() * 961L + column * 31 + row).nextInt(-1, 2);
    }

    private static int blend(Color colour, double light, int behind) {
        double opacity = colour.getAlpha() / 255.0;
        int blended = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            double lit = Math.min(255, (colour.getRGB() >> shift & 255) * light);
            blended |= (int) (lit * opacity + (behind >> shift & 255) * (1 - opacity)) << shift;
        }
        return blended;
    }
}
