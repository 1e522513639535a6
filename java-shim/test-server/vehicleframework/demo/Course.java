package vehicleframework.demo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import vehicleframework.testserver.TestWorld;

/** A road that runs south from the spawn point, over a hill and round a left and a right bend, onto the open plain. */
final class Course {
    static final int GROUND = 64;
    private static final double HALF_WIDTH = 2.6;
    private static final double STEP = 0.5;
    private static final double BEND_RADIUS = 8;
    private static final int STEPS_AHEAD = 9;
    private static final double HILLTOP_Z = 17.5;
    private static final String PAVING = "mud_brick_slab";
    private static final String STEP_UP = "oak_slab";
    private static final List<Vector3d> ROAD = road();

    private Course() {
    }

    static void build(TestWorld world) {
        for (int x = -16; x < 40; x++) {
            for (int z = -12; z < 64; z++) {
                buildColumn(world, x, z);
            }
        }
        Scenery.build(world);
    }

    static double distanceToRoad(double x, double z) {
        return ROAD.get(nearest(x, z)).distance(x, 0, z);
    }

    /** The way to steer: toward a point of the road a little ahead. */
    static Vector3d aimFrom(Vector3d position) {
        int ahead = nearest(position.x, position.z) + STEPS_AHEAD;
        return ahead < ROAD.size() ? new Vector3d(ROAD.get(ahead)).sub(position) : new Vector3d(0, 0, 1);
    }

    static boolean isFinished(Vector3d position) {
        return nearest(position.x, position.z) == ROAD.size() - 1;
    }

    static boolean isOffRoad(Vector3d position) {
        return distanceToRoad(position.x, position.z) > 3 * HALF_WIDTH;
    }

    /** The road rises by slabs, and the grass beside it by whole blocks. */
    private static void buildColumn(TestWorld world, int x, int z) {
        double beside = Math.max(0, Math.abs(x) - 3.0);
        int slabs = (int) Math.clamp(5.2 - Math.hypot(z + 0.5 - HILLTOP_Z, 1.3 * beside) / 2, 0, 4);
        boolean paved = distanceToRoad(x + 0.5, z + 0.5) < HALF_WIDTH;
        int top = GROUND - 1 + slabs / 2;
        world.fill(x, GROUND - 2, z, x, top, z, "dirt");
        world.setBlock(x, top, z, paved ? PAVING + "[type=double]" : "grass_block");
        if (paved && slabs % 2 == 1) {
            world.setBlock(x, top + 1, z, STEP_UP);
        }
    }

    private static int nearest(double x, double z) {
        return Collections.min(IntStream.range(0, ROAD.size()).boxed().toList(),
                Comparator.comparing(index -> ROAD.get(index).distanceSquared(x, 0, z)));
    }

    private static List<Vector3d> road() {
        record Stretch(double length, double leftPerBlock) { }
        double bend = Math.PI / 2 * BEND_RADIUS;
        List<Vector3d> points = new ArrayList<>(List.of(new Vector3d(0.5, 0, 0)));
        Vector3d step = new Vector3d(0, 0, STEP);
        for (Stretch stretch : List.of(new Stretch(28, 0), new Stretch(bend, 1 / BEND_RADIUS), new Stretch(5, 0),
                new Stretch(bend, -1 / BEND_RADIUS), new Stretch(8, 0))) {
            for (long done = 0; done < Math.round(stretch.length() / STEP); done++) {
                points.add(new Vector3d(points.getLast()).add(step.rotateY(stretch.leftPerBlock() * STEP)));
            }
        }
        return points;
    }
}
