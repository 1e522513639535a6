package org.bukkit.event.inventory;

public enum ClickType { LEFT, SHIFT_LEFT, DOUBLE_CLICK }
