package org.bukkit.permissions;

public class Permission {
    private final String name;
    private PermissionDefault defaultValue;

    public Permission(String name, PermissionDefault defaultValue) {
        this.name = name;
        this.defaultValue = defaultValue;
    }

    public String getName() {
        return name;
    }

    public PermissionDefault getDefault() {
        return defaultValue;
    }

    public void setDefault(PermissionDefault value) {
        defaultValue = value;
    }
}
