package org.bukkit.entity;

public interface Arrow extends AbstractArrow { }
