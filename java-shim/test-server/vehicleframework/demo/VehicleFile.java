package vehicleframework.demo;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import vehicleframework.demo.YamlText.Change;

/** The file that defines a vehicle, and an edit that suits any such file: a new name, and half the speed. */
record VehicleFile(Path path, YamlText yaml, String id) {
    static final String NAME_SUFFIX = " Mk II";
    private static final String REAL_SPEED = "physics\\.(real)?[-_]?(max|push)[-_]?(speed[-_]?(kmh|kn)|throttle)";
    private static final String ENGINE_SPEED = "components\\.(engine|geared_engine\\.gears\\.[^.]+)\\.speed";

    /** As in the plugin, the last file to define an id wins. */
    static VehicleFile find(Path pluginFolder, String id) throws IOException {
        for (Path path : Folders.list(pluginFolder.resolve("vehicles")).reversed()) {
            if (Files.isRegularFile(path) && path.getFileName().toString().matches("(?i)[^.].*\\.ya?ml")) {
                VehicleFile file = new VehicleFile(path, YamlText.read(path), id);
                if (!file.scalars("model").isEmpty()) {
                    return file;
                }
            }
        }
        throw new DemoFailure("No file in vehicles/ defines " + id + ", so there is nothing to edit.");
    }

    boolean looksLikeACar() {
        return setsSpeed() && !flies() && !floats()
                && !scalars("physics\\..*|states\\.ground\\.terrain-follow").isEmpty();
    }

    boolean flies() {
        return says("physics\\.type", "plane");
    }

    boolean hovers() {
        return flies() && says("physics\\.mode", "heli.*|vtol|six.*");
    }

    boolean floats() {
        return says("physics\\.boat", "true");
    }

    boolean setsSpeed() {
        return !speeds().isEmpty();
    }

    /** The key of the speed, or else {@code model}, with one letter doubled. */
    String typo() {
        String key = misspeltKey().getValue();
        int slip = key.length() * 2 / 3;
        return key.substring(0, slip + 1) + key.substring(slip);
    }

    /** Returns the lines that differ from the original. */
    List<String> saveEdit(boolean withTypo) throws IOException {
        List<Change> changes = new ArrayList<>(List.of(renaming()));
        speeds().stream().map(VehicleFile::value).distinct().forEach(speed -> changes.add(halving(speed)));
        if (withTypo) {
            changes.addFirst(Change.of(misspeltKey(), typo()));
        }
        String edited = yaml.with(changes);
        Files.writeString(path, edited);
        List<String> added = new ArrayList<>(edited.lines().toList());
        yaml.text().lines().forEach(added::remove);
        return added.stream().map(line -> line.strip().replaceAll(" {2,}#.*", "")).toList();
    }

    private boolean says(String pathPattern, String valuePattern) {
        return scalars(pathPattern).stream().anyMatch(entry -> value(entry).getValue().matches("(?i)" + valuePattern));
    }

    private Change renaming() {
        Optional<ScalarNode> name = scalars("name").stream().map(VehicleFile::value).findFirst();
        String quoted = "'" + name.map(ScalarNode::getValue).orElse(id).replace("'", "''") + NAME_SUFFIX + "'";
        if (name.isPresent()) {
            return Change.of(name.get(), quoted);
        }
        Mark model = scalars("model").getFirst().getKeyNode().getStartMark();
        boolean opensLine = yaml.text().lines().toList().get(model.getLine()).substring(0, model.getColumn()).isBlank();
        return new Change(model, model, "name: " + quoted + (opensLine ? "\n" + " ".repeat(model.getColumn()) : ", "));
    }

    private static Change halving(ScalarNode speed) {
        return Change.of(speed, new BigDecimal(speed.getValue()).divide(BigDecimal.TWO).toPlainString());
    }

    private ScalarNode misspeltKey() {
        return (ScalarNode) (setsSpeed() ? speeds() : scalars("model")).getLast().getKeyNode();
    }

    private List<NodeTuple> speeds() {
        return scalars(scalars("physics\\..*").isEmpty() ? ENGINE_SPEED : REAL_SPEED).stream()
                .filter(entry -> value(entry).getValue().matches("\\d*\\.?\\d+"))
                .toList();
    }

    private List<NodeTuple> scalars(String pathPattern) {
        Pattern wanted = Pattern.compile("(?i)" + Pattern.quote(id) + "\\.(" + pathPattern + ")");
        return yaml.entries().keySet().stream()
                .filter(wanted.asMatchPredicate())
                .map(yaml.entries()::get)
                .filter(entry -> entry.getValueNode() instanceof ScalarNode)
                .toList();
    }

    private static ScalarNode value(NodeTuple entry) {
        return (ScalarNode) entry.getValueNode();
    }
}
