package org.bukkit.permissions;

public enum PermissionDefault { TRUE, FALSE }
