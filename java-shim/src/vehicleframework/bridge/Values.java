package vehicleframework.bridge;

import java.util.List;

/** Values that both events and orders carry; {@code protocol/values.py} describes them. */
public final class Values {
    private Values() {
    }

    /** Travels as {@code [x, y, z]}. */
    public record Vec(double x, double y, double z) { }

    /** Travels as {@code [w, x, y, z]}. */
    public record Rotation(double w, double x, double y, double z) { }

    /** A block or a section. Travels as {@code [x, y, z]}. */
    public record Cell(int x, int y, int z) { }

    /** Travels as {@code [x, z]}. */
    public record Column(int x, int z) { }

    public record Place(String world, Vec position, double yaw) { }

    public record Pose(Vec position, Rotation attitude) { }

    public record Item(String material, String tag, String name, List<String> lore) { }

    public record Move(int amount, Item item, String stack) { }

    public record Heap(String id, Place place, List<String> stacks) { }
}
