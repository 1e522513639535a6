package vehicleframework.testserver;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;

record Tags(Map<String, Object> values) implements PersistentDataContainer {
    Tags() {
        this(new HashMap<>());
    }

    @Override
    public <P, C> void set(NamespacedKey key, PersistentDataType<P, C> type, C value) {
        values.put(key.getKey(), Objects.requireNonNull(value));
    }

    @Override
    @SuppressWarnings("unchecked")
    public <P, C> C get(NamespacedKey key, PersistentDataType<P, C> type) {
        return (C) values.get(key.getKey());
    }

    @Override
    public void remove(NamespacedKey key) {
        values.remove(key.getKey());
    }

    @Override
    public boolean has(NamespacedKey key) {
        return values.containsKey(key.getKey());
    }
}
