package org.bukkit.block;

public interface TileState extends BlockState { }
