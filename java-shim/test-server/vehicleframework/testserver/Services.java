package vehicleframework.testserver;

import java.util.HashMap;
import java.util.Map;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.ServicesManager;

/** What plugins offer one another. */
final class Services implements ServicesManager {
    private final Map<Class<?>, Object> providers = new HashMap<>();

    @Override
    public <T> void register(Class<T> service, T provider, Plugin plugin, ServicePriority priority) {
        providers.put(service, provider);
    }

    @Override
    public <T> T load(Class<T> service) {
        return service.cast(providers.get(service));
    }
}
