package vehicleframework.testserver;

import java.util.HashMap;
import java.util.Map;
import java.util.logging.Logger;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.permissions.Permission;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.java.JavaPlugin;

/** The plugin manager, and the other plugins that a test installs. */
public final class Plugins implements PluginManager {
    private final BukkitServer server;
    private final Map<String, Plugin> installed = new HashMap<>();

    Plugins(BukkitServer server) {
        this.server = server;
    }

    public static Plugins of(TestWorld world) {
        return world.server.plugins;
    }

    public void install(String name, JavaPlugin plugin) {
        plugin.attach(server, Logger.getAnonymousLogger(), null, null);
        installed.put(name, plugin);
        plugin.onEnable();
    }

    @Override
    public Plugin getPlugin(String name) {
        return installed.get(name);
    }

    @Override
    public void registerEvent(Class<? extends Event> type, Listener listener, EventPriority priority,
            EventExecutor executor, Plugin plugin, boolean ignoreCancelled) {
        server.events.registerEvent(type, listener, priority, executor, plugin, ignoreCancelled);
    }

    @Override
    public Permission getPermission(String name) {
        return server.permissions.find(name);
    }

    @Override
    public void addPermission(Permission permission) {
        server.permissions.add(permission);
    }

    @Override
    public void removePermission(Permission permission) {
        server.permissions.remove(permission);
    }
}
