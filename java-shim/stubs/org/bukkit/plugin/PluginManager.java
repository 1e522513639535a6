package org.bukkit.plugin;

import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;

public interface PluginManager {
    void registerEvent(Class<? extends Event> type, Listener listener, EventPriority priority, EventExecutor executor,
            Plugin plugin, boolean ignoreCancelled);

    default Plugin getPlugin(String name) {
        return null;
    }
}
