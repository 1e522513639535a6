package vehicleframework.testserver;

import java.lang.reflect.Method;
import org.bukkit.plugin.java.JavaPlugin;

/** Asks the plugin about its core. The types are in the plugin's class loader, and so are reached by reflection. */
final class CoreProbe {
    private final Object core;
    private final Class<?> coreType;

    CoreProbe(JavaPlugin plugin) {
        try {
            Method getter = plugin.getClass().getMethod("core");
            core = getter.invoke(plugin);
            coreType = getter.getReturnType();
        } catch (ReflectiveOperationException e) {
            throw new AssertionError("The plugin does not expose its core", e);
        }
    }

    boolean isCaughtUp() {
        return (Boolean) call(core, coreType, "isCaughtUp");
    }

    String status() {
        Object status = call(core, coreType, "status");
        return (String) call(status, status.getClass(), "key");
    }

    private static Object call(Object target, Class<?> type, String method) {
        try {
            return type.getMethod(method).invoke(target);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError("Could not ask the core for " + method, e);
        }
    }
}
