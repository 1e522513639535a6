package vehicleframework.demo;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import vehicleframework.demo.picture.Box;
import vehicleframework.demo.picture.Poster;
import vehicleframework.demo.picture.Rider;
import vehicleframework.demo.picture.View;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestWorld;

/** Collects what the server showed during the drive, and chooses the picture's views from it. */
final class Album {
    static final int STRIP_LENGTH = 60;
    private static final int STRIP_HALF_WIDTH = 15;
    private static final double VERGE = 9.5;
    private static final double BLOCKS_BETWEEN_MOMENTS = 9;
    private static final double HALF_WAY_UP = 1;
    private static final Color TRACK = new Color(0xFFF4C2);
    /** From the subject toward the camera: in the world for the overview, and as the vehicle heads for the others. */
    private static final Vector3d OVER_COURSE = new Vector3d(-0.9, 0.62, 0.42);
    private static final Vector3d BESIDE = new Vector3d(-1, 0.3, -0.14);
    private static final Vector3d FRONT_LEFT = new Vector3d(0.8, 0.5, 0.85);
    private static final Vector3d BACK_LEFT = new Vector3d(0.85, 0.55, -0.7);

    private record Moment(Matrix4d pose, List<Box> boxes) {
        Vector3d position() {
            return pose.getTranslation(new Vector3d());
        }

        Vector3d nose() {
            return pose.transformDirection(new Vector3d(0, 0, 1));
        }
    }

    private final TestWorld world;
    private final List<Moment> drive = new ArrayList<>();
    private List<Box> course;
    private View edited;

    Album(TestWorld world) {
        this.world = world;
    }

    /** While the player stands at the start of the road. */
    void surveyCourse() {
        course = Survey.around(world, new Vector3d(12, 0, 26), 38,
                (x, z) -> Course.distanceToRoad(x + 0.5, z + 0.5) < VERGE);
    }

    /** For a vehicle that has no use for the road: the ground south of where the player stands. */
    void surveyStrip(Point from) {
        course = Survey.around(world, Vehicle.vector(from).add(0, 0, STRIP_LENGTH / 2.0), STRIP_LENGTH / 2 + 2,
                (x, z) -> Math.abs(x - from.x()) < STRIP_HALF_WIDTH);
    }

    void record(Vehicle vehicle, TestPlayer player) {
        drive.add(moment(vehicle, player));
    }

    void recordEdited(Vehicle vehicle, TestPlayer player) {
        List<Box> ground = Survey.around(world, vehicle.position(), 16, (x, z) -> true);
        edited = closeUp(moment(vehicle, player), ground, BACK_LEFT);
    }

    /** The whole drive, above the climb, the bend and the vehicle after its edit. */
    BufferedImage picture() {
        Moment climbing = drive.stream()
                .filter(moment -> moment.position().y > Course.GROUND + HALF_WAY_UP)
                .findFirst().orElse(drive.getFirst());
        Moment turning = Collections.max(drive, Comparator.comparing(moment -> moment.nose().x));
        List<Box> vehicles = thinnedTo(BLOCKS_BETWEEN_MOMENTS).stream()
                .flatMap(moment -> moment.boxes().stream())
                .toList();
        List<Box> scene = joined(course, vehicles);
        return Poster.of(new View(joined(scene, track()), scene, OVER_COURSE),
                List.of(closeUp(climbing, course, BESIDE), closeUp(turning, course, FRONT_LEFT), edited));
    }

    private static Moment moment(Vehicle vehicle, TestPlayer player) {
        List<Box> rider = player.seat().isPresent()
                ? Rider.seated(Vehicle.vector(player.position()), vehicle.pose()) : List.of();
        return new Moment(vehicle.pose(), joined(vehicle.boxes(), rider));
    }

    private static View closeUp(Moment moment, List<Box> ground, Vector3d side) {
        Vector3d toCamera = new Vector3d(side).rotateY(Math.atan2(moment.nose().x, moment.nose().z));
        return new View(joined(ground, moment.boxes()), moment.boxes(), toCamera);
    }

    private List<Box> track() {
        Vector3d low = new Vector3d(-0.11, 0, -0.22);
        Vector3d high = new Vector3d(0.11, 0.05, 0.22);
        return thinnedTo(0.75).stream().map(moment -> Box.within(moment.pose(), TRACK, low, high)).toList();
    }

    private List<Moment> thinnedTo(double blocksApart) {
        List<Moment> kept = new ArrayList<>(List.of(drive.getFirst()));
        for (Moment moment : drive) {
            if (moment.position().distance(kept.getLast().position()) >= blocksApart) {
                kept.add(moment);
            }
        }
        return kept;
    }

    private static List<Box> joined(List<Box> first, List<Box> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
