package vehicleframework.demo;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.bukkit.block.Block;
import org.bukkit.util.BoundingBox;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import vehicleframework.demo.picture.Box;
import vehicleframework.demo.picture.Palette;
import vehicleframework.testserver.TestWorld;

/** Reads the world's blocks into boxes that can be drawn. */
final class Survey {
    private static final int LOWEST = Course.GROUND - 3;
    private static final int HIGHEST = Course.GROUND + 8;
    private static final double TURF = 0.8;

    private Survey() {
    }

    /** The wanted columns within a square, whose chunks must be loaded. */
    static List<Box> around(TestWorld world, Vector3d centre, int reach, BiPredicate<Integer, Integer> wanted) {
        List<Box> boxes = new ArrayList<>();
        for (int x = (int) centre.x - reach; x <= centre.x + reach; x++) {
            for (int z = (int) centre.z - reach; z <= centre.z + reach; z++) {
                if (wanted.test(x, z)) {
                    for (int y = HIGHEST; y >= LOWEST; y--) {
                        boxes.addAll(boxesOf(world.getBlockAt(x, y, z)));
                    }
                }
            }
        }
        return boxes;
    }

    /** A block looks like its collision shape, but for these three. */
    private static List<Box> boxesOf(Block block) {
        String name = Palette.nameOf(block.getBlockData().getAsString());
        if (name.equals("grass_block")) {
            return List.of(box(block, name, 0, TURF, 0, 1, 1, 1), box(block, "dirt", 0, 0, 0, 1, TURF, 1));
        } else if (name.equals("water")) {
            return List.of(box(block, name, 0, 0, 0, 1, 0.8, 1));
        }
        List<Box> boxes = new ArrayList<>();
        for (BoundingBox shape : block.getCollisionShape().getBoundingBoxes()) {
            boolean isRail = name.endsWith("_fence");
            boxes.add(box(block, name, shape.getMinX(), isRail ? 0.55 : shape.getMinY(), shape.getMinZ(),
                    shape.getMaxX(), isRail ? 0.75 : shape.getMaxY(), shape.getMaxZ()));
        }
        if (name.endsWith("_fence")) {
            boxes.add(box(block, name, 0.36, 0, 0.36, 0.64, 1, 0.64));
        }
        return boxes;
    }

    private static Box box(Block at, String name, double x1, double y1, double z1, double x2, double y2, double z2) {
        Matrix4d cell = new Matrix4d().translation(at.getX(), at.getY(), at.getZ());
        Color colour = tinted(Palette.of(name), at.getY());
        return Box.within(cell, colour, new Vector3d(x1, y1, z1), new Vector3d(x2, y2, z2));
    }

    /** Higher is lighter, as on a map, so that a rise shows even where its steps face away. */
    private static Color tinted(Color colour, int y) {
        float[] hsb = Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null);
        return Color.getHSBColor(hsb[0], hsb[1], Math.min(1, hsb[2] * (1 + 0.075f * (y + 1 - Course.GROUND))));
    }
}
