package vehicleframework.testserver;

import java.lang.reflect.Method;
import java.time.Duration;
import org.bukkit.plugin.java.JavaPlugin;

/** Asks the plugin about its core. The types are in the plugin's class loader, and so are reached by reflection. */
final class CoreProbe {
    private final Object core;
    private final Method catchesUpWithin;
    private final Method status;
    private final Method key;

    CoreProbe(JavaPlugin plugin) {
        try {
            Method getter = plugin.getClass().getMethod("core");
            core = getter.invoke(plugin);
            catchesUpWithin = getter.getReturnType().getMethod("catchesUpWithin", Duration.class);
            status = getter.getReturnType().getMethod("status");
            key = status.getReturnType().getMethod("key");
        } catch (ReflectiveOperationException e) {
            throw new AssertionError("The plugin does not expose its core", e);
        }
    }

    boolean catchesUpWithin(Duration patience) {
        return (Boolean) call(catchesUpWithin, core, patience);
    }

    String status() {
        return (String) call(key, call(status, core));
    }

    private static Object call(Method method, Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError("Could not ask the core for " + method.getName(), e);
        }
    }
}
