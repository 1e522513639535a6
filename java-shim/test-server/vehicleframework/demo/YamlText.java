package vehicleframework.demo;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** A YAML file as a text editor has it: edits leave its comments and layout alone. Entries go by dotted path. */
record YamlText(String text, Map<String, NodeTuple> entries) {
    private static final int DEEPEST = 8;

    record Change(Mark start, Mark end, String replacement) {
        static Change of(ScalarNode node, String replacement) {
            String anchor = node.getAnchor() == null ? "" : "&" + node.getAnchor() + " ";
            return new Change(node.getStartMark(), node.getEndMark(), anchor + replacement);
        }
    }

    /** A file that is not YAML has no entries. Saying what is wrong with it is the plugin's job. */
    static YamlText read(Path file) throws IOException {
        try (Reader reader = new UnicodeReader(Files.newInputStream(file))) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            LoaderOptions options = new LoaderOptions();
            options.setMaxAliasesForCollections(1000);
            YamlText yaml = new YamlText(text.toString(), new LinkedHashMap<>());
            yaml.index("", new Yaml(options).compose(new StringReader(yaml.text)), 0);
            return yaml;
        } catch (YAMLException | CharacterCodingException unreadable) {
            return new YamlText("", Map.of());
        }
    }

    String with(List<Change> changes) {
        StringBuilder edited = new StringBuilder(text);
        changes.stream()
                .sorted(Comparator.comparing((Change change) -> change.start().getIndex()).reversed())
                .forEach(change -> edited.replace(offset(change.start()), offset(change.end()), change.replacement()));
        return edited.toString();
    }

    private int offset(Mark mark) {
        return text.offsetByCodePoints(0, mark.getIndex());
    }

    private void index(String prefix, Node node, int depth) {
        if (node instanceof MappingNode section && depth < DEEPEST) {
            for (NodeTuple entry : section.getValue()) {
                if (entry.getKeyNode() instanceof ScalarNode key) {
                    entries.put(prefix + key.getValue(), entry);
                    index(prefix + key.getValue() + ".", entry.getValueNode(), depth + 1);
                }
            }
        }
    }
}
