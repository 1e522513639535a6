package org.bukkit.persistence;

import io.papermc.paper.persistence.PersistentDataContainerView;
import org.bukkit.NamespacedKey;

public interface PersistentDataContainer extends PersistentDataContainerView {
    <P, C> void set(NamespacedKey key, PersistentDataType<P, C> type, C value);

    void remove(NamespacedKey key);
}
