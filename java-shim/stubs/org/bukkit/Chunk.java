package org.bukkit;

public interface Chunk {
    int getX();

    int getZ();

    ChunkSnapshot getChunkSnapshot(boolean heights, boolean biomes, boolean climate);

    ChunkSnapshot getChunkSnapshot(boolean heights, boolean biomes, boolean climate, boolean light);

    boolean isEntitiesLoaded();
}
