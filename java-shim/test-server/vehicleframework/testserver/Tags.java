package vehicleframework.testserver;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;

/** The plugin's own values are under their bare keys, and all others under {@code namespace:key}. */
record Tags(Map<String, Object> values) implements PersistentDataContainer {
    Tags() {
        this(new HashMap<>());
    }

    @Override
    public <P, C> void set(NamespacedKey key, PersistentDataType<P, C> type, C value) {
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
