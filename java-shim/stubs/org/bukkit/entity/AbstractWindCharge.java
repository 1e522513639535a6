package org.bukkit.entity;

public interface AbstractWindCharge extends Projectile { }
