package io.papermc.paper.persistence;

import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataType;

public interface PersistentDataContainerView {
    <P, C> C get(NamespacedKey key, PersistentDataType<P, C> type);

    boolean has(NamespacedKey key);
}
