package vehicleframework.paper.items;

import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginManager;

/** Other plugins' items. Each is looked for at every use, since it may be enabled after this one. */
public final class ForeignItems {
    private interface Call<T> {
        T on(Plugin plugin) throws ReflectiveOperationException;
    }

    private final PluginManager plugins;
    private final Logger log;
    private final Set<ItemPlugin> failed = new HashSet<>();

    public ForeignItems(PluginManager plugins, Logger log) {
        this.plugins = plugins;
        this.log = log;
    }

    Optional<String> pathOf(ItemStack stack) {
        return Stream.of(ItemPlugin.values())
                .flatMap(source -> ask(source, plugin -> source.nameOf(plugin, stack)).stream()
                        .map(name -> source.prefix + name.toLowerCase(Locale.ROOT)))
                .findFirst();
    }

    public Optional<ItemStack> create(String tag) {
        return ItemPlugin.behind(tag)
                .flatMap(source -> ask(source, plugin -> source.create(plugin, tag.substring(source.prefix.length()))))
                .filter(stack -> !Items.isEmpty(stack))
                .map(ItemStack::clone);
    }

    private <T> Optional<T> ask(ItemPlugin source, Call<T> call) {
        Plugin plugin = plugins.getPlugin(source.pluginName);
        try {
            return plugin == null || !plugin.isEnabled() ? Optional.empty() : Optional.ofNullable(call.on(plugin));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            if (failed.add(source)) {
                log.warning(source.pluginName + " failed to answer, so its items may not be recognised: "
                        + Objects.requireNonNullElse(failure.getCause(), failure));
            }
            return Optional.empty();
        }
    }
}
