package org.bukkit.inventory.meta;

import java.util.List;
import org.bukkit.persistence.PersistentDataHolder;

public interface ItemMeta extends PersistentDataHolder {
    boolean hasDisplayName();

    String getDisplayName();

    void setDisplayName(String name);

    boolean hasLore();

    List<String> getLore();

    void setLore(List<String> lore);

    void setCustomModelData(Integer data);
}
