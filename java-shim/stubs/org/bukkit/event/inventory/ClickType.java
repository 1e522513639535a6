package org.bukkit.event.inventory;

public enum ClickType { LEFT, SHIFT_LEFT, RIGHT, SHIFT_RIGHT, NUMBER_KEY, DOUBLE_CLICK, DROP, SWAP_OFFHAND }
