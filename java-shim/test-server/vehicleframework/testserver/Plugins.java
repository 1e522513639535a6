package vehicleframework.testserver;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.permissions.Permission;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.java.JavaPlugin;
import org.yaml.snakeyaml.Yaml;

/** The plugin manager, and the other plugins that a test installs. */
public final class Plugins implements PluginManager {
    private final BukkitServer server;
    private final Map<String, Plugin> installed = new HashMap<>();
    private final Map<String, Plugin> byCommand = new HashMap<>();

    Plugins(BukkitServer server) {
        this.server = server;
    }

    public static Plugins of(TestWorld world) {
        return world.server.plugins;
    }

    public void install(String name, JavaPlugin plugin) {
        plugin.attach(server, server.newLogger(), null, null);
        installed.put(name, plugin);
        plugin.onEnable();
    }

    /** Enables a plugin that depends on the one under test, and so sees its classes. */
    public void install(Path jar) throws IOException, ReflectiveOperationException {
        Map<String, Object> description;
        try (FileSystem files = FileSystems.newFileSystem(jar)) {
            description = new Yaml().load(Files.readString(files.getPath("plugin.yml")));
        }
        ClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, server.plugin.getClass().getClassLoader());
        JavaPlugin plugin =
                (JavaPlugin) loader.loadClass((String) description.get("main")).getConstructor().newInstance();
        ((Map<?, ?>) description.get("commands")).keySet().forEach(name -> byCommand.put("/" + name, plugin));
        install((String) description.get("name"), plugin);
    }

    /** False if it is no command of theirs. */
    boolean dispatch(CommandSender sender, String[] words) {
        Plugin owner = byCommand.get(words[0]);
        if (owner != null) {
            String name = words[0].substring(1);
            owner.onCommand(sender, new Command(name) { }, name, Arrays.copyOfRange(words, 1, words.length));
        }
        return owner != null;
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
    public void registerEvents(Listener listener, Plugin plugin) {
        for (Method method : listener.getClass().getMethods()) {
            EventHandler handler = method.getAnnotation(EventHandler.class);
            if (handler != null) {
                registerEvent(method.getParameterTypes()[0].asSubclass(Event.class), listener, handler.priority(),
                        (self, event) -> invoke(method, self, event), plugin, handler.ignoreCancelled());
            }
        }
    }

    private static void invoke(Method handler, Listener listener, Event event) {
        try {
            handler.invoke(listener, event);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(handler + " failed", e);
        }
    }

    @Override
    public void callEvent(Event event) {
        server.calls.count("callEvent");
        server.events.raise(event);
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
