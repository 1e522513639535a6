package vehicleframework.testserver;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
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

    /** Ends the bridge's threads. As when the JVM dies, the core hears that it must stop, and no queued event. */
    void cutOff(Duration patience) {
        if (!core.getClass().getSimpleName().equals("PythonCore")) {
            return;
        }
        try {
            Field field = core.getClass().getDeclaredField("supervisor");
            Method stop = field.getType().getDeclaredMethod("stop", Duration.class, Function.class);
            field.setAccessible(true);
            stop.setAccessible(true);
            Function<Object, List<Object>> noEvents = link -> List.of();
            call(stop, field.get(core), patience, noEvents);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError("Could not reach the core's supervisor", e);
        }
    }

    private static Object call(Method method, Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError("Could not ask the core for " + method.getName(), e);
        }
    }
}
