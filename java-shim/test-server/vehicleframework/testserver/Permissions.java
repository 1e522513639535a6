package vehicleframework.testserver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.bukkit.permissions.Permission;
import org.bukkit.permissions.PermissionDefault;
import org.yaml.snakeyaml.Yaml;

/** The nodes that plugin.yml or the plugin declares, resolved as Bukkit does. Any other is for ops. */
final class Permissions {
    private record Node(String byDefault, Map<String, Boolean> children) {
        boolean isDefaultFor(boolean op) {
            return switch (byDefault) {
                case "true" -> true;
                case "false" -> false;
                case "op" -> op;
                case "not op", "!op" -> !op;
                default -> throw new AssertionError("Not a default of a permission: " + byDefault);
            };
        }
    }

    private static final Node UNDECLARED = new Node("op", Map.of());

    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Map<String, Permission> added = new HashMap<>();
    /** As on a server, a permission that is removed stays among the defaults. */
    private final List<Permission> defaults = new ArrayList<>();

    Permissions(Path jar) {
        this(description(jar));
    }

    Permissions(String pluginYml) {
        Map<String, Object> description = new Yaml().load(pluginYml);
        if (description.get("permissions") instanceof Map<?, ?> declared) {
            declared.forEach((name, entry) -> declare(name, (Map<?, ?>) entry, UNDECLARED.byDefault()));
        }
    }

    /** {@code attached} has what a permissions plugin has set, which counts over the defaults. */
    boolean has(String name, boolean op, Map<String, Boolean> attached) {
        Map<String, Boolean> effective = new HashMap<>();
        nodes.forEach((declared, node) -> {
            if (node.isDefaultFor(op)) {
                set(effective, declared, true);
            }
        });
        defaults.stream().filter(permission -> permission.getDefault() == PermissionDefault.TRUE)
                .forEach(permission -> set(effective, key(permission.getName()), true));
        attached.forEach((given, value) -> set(effective, key(given), value));
        return effective.getOrDefault(key(name), nodes.getOrDefault(key(name), UNDECLARED).isDefaultFor(op));
    }

    Permission find(String name) {
        Node node = nodes.get(key(name));
        return node == null ? added.get(key(name))
                : new Permission(name, node.isDefaultFor(false) ? PermissionDefault.TRUE : PermissionDefault.FALSE);
    }

    void add(Permission permission) {
        if (find(permission.getName()) != null) {
            throw new IllegalArgumentException("Declared twice: " + permission.getName());
        }
        added.put(key(permission.getName()), permission);
        defaults.add(permission);
    }

    void remove(Permission permission) {
        added.remove(key(permission.getName()));
    }

    private void set(Map<String, Boolean> effective, String name, boolean value) {
        effective.put(name, value);
        nodes.getOrDefault(name, UNDECLARED).children().forEach((child, same) -> set(effective, child, same == value));
    }

    private void declare(Object name, Map<?, ?> entry, String inherited) {
        String byDefault = key(Objects.requireNonNullElse(entry.get("default"), inherited));
        Map<String, Boolean> children = new LinkedHashMap<>();
        if (entry.get("children") instanceof List<?> names) {
            names.forEach(child -> children.put(key(child), true));
        } else if (entry.get("children") instanceof Map<?, ?> values) {
            values.forEach((child, value) -> {
                children.put(key(child), !Boolean.FALSE.equals(value));
                if (value instanceof Map<?, ?> nested) {
                    declare(child, nested, byDefault);
                }
            });
        }
        nodes.put(key(name), new Node(byDefault, children));
    }

    private static String key(Object name) {
        return name.toString().toLowerCase(Locale.ROOT);
    }

    private static String description(Path jar) {
        try (FileSystem files = FileSystems.newFileSystem(jar)) {
            return Files.readString(files.getPath("plugin.yml"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
