package vehicleframework.paper.ui;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.permissions.Permission;
import org.bukkit.permissions.PermissionDefault;
import org.bukkit.plugin.PluginManager;

/** Declares the permissions that everybody has by default. One that is declared elsewhere keeps its own default. */
public final class Grants {
    private final PluginManager plugins;
    private final Map<String, Permission> declared = new HashMap<>();

    public Grants(PluginManager plugins) {
        this.plugins = plugins;
    }

    public void replaceWith(List<String> names) {
        declared.keySet().stream().filter(name -> !names.contains(name)).toList().forEach(this::withdraw);
        for (String name : names) {
            if (plugins.getPermission(name) == null) {
                Permission permission = new Permission(name, PermissionDefault.TRUE);
                plugins.addPermission(permission);
                declared.put(name, permission);
            }
        }
    }

    /** Removing a permission does not take it out of the server's defaults, but changing its default does. */
    private void withdraw(String name) {
        Permission permission = declared.remove(name);
        permission.setDefault(PermissionDefault.FALSE);
        plugins.removePermission(permission);
    }
}
