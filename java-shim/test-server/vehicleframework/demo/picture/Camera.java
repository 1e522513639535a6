package vehicleframework.demo.picture;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import vehicleframework.demo.picture.Box.Face;

/** A parallel projection with a depth buffer. The sun is one too: what it cannot see is in shadow. */
final class Camera {
    private static final double SEAM = 1e-6;

    /** Colours a pixel, which shows the point at these fractions across and up a face. */
    interface Brush {
        void paint(int pixel, double across, double up);
    }

    private final int width;
    private final int height;
    private final Matrix4d toScreen;
    private final float[] nearness;

    /** Frames the subject so that it takes up this share of the width or the height. */
    Camera(Vector3d toCamera, List<Box> subject, double share, int width, int height) {
        this.width = width;
        this.height = height;
        Matrix4d view = new Matrix4d().lookAlong(toCamera.negate(new Vector3d()), new Vector3d(0, 1, 0));
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        subject.stream().flatMap(Box::corners).map(view::transformPosition).forEach(corner -> {
            low.min(corner);
            high.max(corner);
        });
        double scale = share * Math.min(width / (high.x - low.x), height / (high.y - low.y));
        toScreen = new Matrix4d().translation(width / 2.0, height / 2.0, 0).scale(scale, -scale, 1)
                .translate(low.add(high).mul(-0.5)).mul(view);
        nearness = new float[width * height];
        Arrays.fill(nearness, Float.NEGATIVE_INFINITY);
    }

    /** Paints each pixel at which the face is nearer than all that was drawn before it. */
    void draw(Face face, Brush brush) {
        Vector3d corner = toScreen.transformPosition(face.corner(), new Vector3d());
        Vector3d across = toScreen.transformDirection(face.across(), new Vector3d());
        Vector3d up = toScreen.transformDirection(face.up(), new Vector3d());
        double area = across.x * up.y - across.y * up.x;
        if (area > -SEAM) {
            return; // It faces away.
        }
        boolean hides = face.colour().getAlpha() == 255;
        int left = (int) Math.max(0, corner.x + Math.min(across.x, 0) + Math.min(up.x, 0));
        int right = (int) Math.min(width, corner.x + Math.max(across.x, 0) + Math.max(up.x, 0) + 1);
        int top = (int) Math.max(0, corner.y + Math.min(across.y, 0) + Math.min(up.y, 0));
        int bottom = (int) Math.min(height, corner.y + Math.max(across.y, 0) + Math.max(up.y, 0) + 1);
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                double u = ((x - corner.x) * up.y - (y - corner.y) * up.x) / area;
                double v = ((y - corner.y) * across.x - (x - corner.x) * across.y) / area;
                float near = (float) (corner.z + u * across.z + v * up.z);
                int pixel = y * width + x;
                if (Math.min(u, v) > -SEAM && Math.max(u, v) < 1 + SEAM && near > nearness[pixel]) {
                    nearness[pixel] = hides ? near : nearness[pixel];
                    brush.paint(pixel, u, v);
                }
            }
        }
    }

    /** Whether nothing drawn so far stands before the point. */
    boolean sees(Vector3d point) {
        Vector3d at = toScreen.transformPosition(point, new Vector3d());
        int x = (int) Math.round(at.x);
        int y = (int) Math.round(at.y);
        return x < 0 || x >= width || y < 0 || y >= height || at.z >= nearness[y * width + x];
    }

    double blocksPerPixel() {
        return 1 / toScreen.getRow(0, new Vector3d()).length();
    }
}
