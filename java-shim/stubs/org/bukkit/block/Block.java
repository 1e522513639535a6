package org.bukkit.block;

import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.util.VoxelShape;

public interface Block {
    World getWorld();

    int getX();

    int getY();

    int getZ();

    BlockData getBlockData();

    VoxelShape getCollisionShape();

    Material getType();

    BlockState getState();

    boolean isEmpty();

    void setBlockData(BlockData data, boolean applyPhysics);
}
