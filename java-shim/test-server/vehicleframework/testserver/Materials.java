package vehicleframework.testserver;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.data.BlockData;
import org.bukkit.util.BoundingBox;

/** The server's blocks and items. Any well-formed name exists unless it begins with {@code no_such}. */
final class Materials {
    private static final Pattern NAME =
            Pattern.compile("(?:minecraft:)?(?!no_such)([a-z0-9_]+)(?:\\[([a-z0-9_=,]*)])?");
    private static final Set<String> CUBES = Set.of("stone", "obsidian", "dirt", "grass_block");
    private static final Set<String> CONTAINERS =
            Set.of("barrel", "crafter", "dispenser", "dropper", "furnace", "brewing_stand");
    private static final Set<String> PASSABLE = Set.of("air", "cave_air", "water", "short_grass", "fire");
    private static final Map<String, Float> RESISTANCES = Map.of("stone", 6f, "water", 100f, "obsidian", 1200f);

    record State(String name, Map<String, String> properties) implements BlockData {
        @Override
        public String getAsString() {
            String listed = properties.entrySet().stream().map(Object::toString).collect(Collectors.joining(","));
            return "minecraft:" + name + (listed.isEmpty() ? "" : "[" + listed + "]");
        }

        boolean isAir() {
            return name.endsWith("air");
        }
    }

    private Materials() {
    }

    static Material named(String name) {
        String key = blockState(name).name();
        float resistance = RESISTANCES.getOrDefault(key, 0.6f);
        return new Material(new NamespacedKey(null, key), CONTAINERS.contains(key), resistance);
    }

    static State blockState(String text) {
        Matcher match = NAME.matcher(text);
        if (!match.matches()) {
            throw new IllegalArgumentException("Could not parse " + text);
        }
        Map<String, String> properties = new TreeMap<>();
        if (match.group(2) != null) {
            Stream.of(match.group(2).split(","))
                    .map(pair -> pair.split("="))
                    .forEach(pair -> properties.put(pair[0], pair[1]));
        }
        return new State(match.group(1), properties);
    }

    /** Only blocks whose shape is known here can be placed in a world. */
    static List<BoundingBox> shape(State state) {
        if (PASSABLE.contains(state.name())) {
            return List.of();
        } else if (CUBES.contains(state.name()) || CONTAINERS.contains(state.name())) {
            return List.of(layer(0, 1));
        } else if (state.name().endsWith("_slab")) {
            String type = state.properties().getOrDefault("type", "bottom");
            return List.of(layer(type.equals("top") ? 0.5 : 0, type.equals("bottom") ? 0.5 : 1));
        } else if (state.name().endsWith("_stairs")) {
            return straightStairs(state.properties());
        } else if (state.name().endsWith("_fence")) {
            return fence(state.properties());
        }
        throw new AssertionError("The test server has no shape for " + state.getAsString());
    }

    private static List<BoundingBox> straightStairs(Map<String, String> properties) {
        double base = properties.getOrDefault("half", "bottom").equals("top") ? 0.5 : 0;
        double step = 0.5 - base;
        BoundingBox raised = switch (properties.getOrDefault("facing", "north")) {
            case "north" -> new BoundingBox(0, step, 0, 1, step + 0.5, 0.5);
            case "south" -> new BoundingBox(0, step, 0.5, 1, step + 0.5, 1);
            case "west" -> new BoundingBox(0, step, 0, 0.5, step + 0.5, 1);
            default -> new BoundingBox(0.5, step, 0, 1, step + 0.5, 1);
        };
        return List.of(layer(base, base + 0.5), raised);
    }

    private static List<BoundingBox> fence(Map<String, String> properties) {
        Predicate<String> joins = side -> "true".equals(properties.get(side));
        BoundingBox alongX = new BoundingBox(
                joins.test("west") ? 0 : 0.375, 0, 0.375, joins.test("east") ? 1 : 0.625, 1.5, 0.625);
        BoundingBox alongZ = new BoundingBox(
                0.375, 0, joins.test("north") ? 0 : 0.375, 0.625, 1.5, joins.test("south") ? 1 : 0.625);
        return joins.test("north") || joins.test("south") ? List.of(alongX, alongZ) : List.of(alongX);
    }

    private static BoundingBox layer(double bottom, double top) {
        return new BoundingBox(0, bottom, 0, 1, top, 1);
    }
}
