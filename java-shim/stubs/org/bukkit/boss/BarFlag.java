package org.bukkit.boss;

public enum BarFlag { }
