package vehicleframework.testserver;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;

/** The plugin's own values are under their bare keys, and all others under {@code namespace:key}. */
record Tags(Map<String, Object> values) implements PersistentDataContainer {
    /** NBT gives the length of a string in two bytes. */
    private static final int LONGEST_STRING_BYTES = 65_535;

    Tags() {
        this(new HashMap<>());
    }

    @Override
    public <P, C> void set(NamespacedKey key, PersistentDataType<P, C> type, C value) {
        if (value instanceof String text && text.getBytes(StandardCharsets.UTF_8).length > LONGEST_STRING_BYTES) {
            throw new AssertionError("The server could not save so long a string under " + name(key));
        }
        values.put(name(key), Objects.requireNonNull(value));
    }

    @Override
    @SuppressWarnings("unchecked")
    public <P, C> C get(NamespacedKey key, PersistentDataType<P, C> type) {
        return (C) values.get(name(key));
    }

    @Override
    public void remove(NamespacedKey key) {
        values.remove(name(key));
    }

    @Override
    public boolean has(NamespacedKey key) {
        return values.containsKey(name(key));
    }

    private static String name(NamespacedKey key) {
        return (key.getNamespace().equals("vehicleframework") ? "" : key.getNamespace() + ":") + key.getKey();
    }
}
