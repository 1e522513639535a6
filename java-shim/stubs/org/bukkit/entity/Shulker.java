package org.bukkit.entity;

public interface Shulker extends Mob { }
