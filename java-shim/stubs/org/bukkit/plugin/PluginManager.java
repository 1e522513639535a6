package org.bukkit.plugin;

import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.permissions.Permission;

public interface PluginManager {
    void registerEvent(Class<? extends Event> type, Listener listener, EventPriority priority, EventExecutor executor,
            Plugin plugin, boolean ignoreCancelled);

    void registerEvents(Listener listener, Plugin plugin);

    void callEvent(Event event);

    Plugin getPlugin(String name);

    Permission getPermission(String name);

    void addPermission(Permission permission);

    void removePermission(Permission permission);
}
