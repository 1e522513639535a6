package vehicleframework.paper.items;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;

/** The plugins whose items have a path, and the calls to their public APIs, which are looked up by name. */
enum ItemPlugin {
    /** {@code m.<type>.<id>}; the plugin spells both in capitals. */
    MMO_ITEMS("MMOItems", "m.") {
        @Override
        String nameOf(Plugin plugin, ItemStack stack) throws ReflectiveOperationException {
            Object type = plugin.getClass().getMethod("getTypeName", ItemStack.class).invoke(null, stack);
            return type == null ? null
                    : type + "." + plugin.getClass().getMethod("getID", ItemStack.class).invoke(null, stack);
        }

        @Override
        ItemStack create(Plugin plugin, String name) throws ReflectiveOperationException {
            String[] typeAndId = name.toUpperCase(Locale.ROOT).split("\\.", 2);
            return typeAndId.length < 2 ? null : (ItemStack) plugin.getClass()
                    .getMethod("getItem", String.class, String.class).invoke(plugin, typeAndId[0], typeAndId[1]);
        }
    },

    /** {@code ia.<namespace>:<id>}. */
    ITEMS_ADDER("ItemsAdder", "ia.") {
        @Override
        String nameOf(Plugin plugin, ItemStack stack) throws ReflectiveOperationException {
            Class<?> api = customStack(plugin);
            Object custom = api.getMethod("byItemStack", ItemStack.class).invoke(null, stack);
            return custom == null ? null : (String) api.getMethod("getNamespacedID").invoke(custom);
        }

        @Override
        ItemStack create(Plugin plugin, String name) throws ReflectiveOperationException {
            Class<?> api = customStack(plugin);
            Object custom = api.getMethod("getInstance", String.class).invoke(null, name);
            return custom == null ? null : (ItemStack) api.getMethod("getItemStack").invoke(custom);
        }

        private Class<?> customStack(Plugin plugin) throws ClassNotFoundException {
            return plugin.getClass().getClassLoader().loadClass("dev.lone.itemsadder.api.CustomStack");
        }
    };

    final String pluginName;
    final String prefix;

    ItemPlugin(String pluginName, String prefix) {
        this.pluginName = pluginName;
        this.prefix = prefix;
    }

    /** Empty for a tag that is no path, or null. */
    static Optional<ItemPlugin> behind(String tag) {
        return Stream.of(values()).filter(source -> tag != null && tag.startsWith(source.prefix)).findAny();
    }

    /** The path without its prefix, or null for an item that is not this plugin's. */
    abstract String nameOf(Plugin plugin, ItemStack stack) throws ReflectiveOperationException;

    /** Null if the plugin has no such item. */
    abstract ItemStack create(Plugin plugin, String name) throws ReflectiveOperationException;
}
