package org.bukkit.entity;

public interface Trident extends AbstractArrow { }
