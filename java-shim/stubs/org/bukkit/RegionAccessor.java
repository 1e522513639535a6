package org.bukkit;

import java.util.function.Consumer;
import org.bukkit.entity.Entity;

public interface RegionAccessor {
    <T extends Entity> T spawn(Location location, Class<T> type, Consumer<? super T> setUp);

    <T extends Entity> T createEntity(Location location, Class<T> type);
}
