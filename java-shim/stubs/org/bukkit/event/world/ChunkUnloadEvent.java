package org.bukkit.event.world;

import org.bukkit.Chunk;
import org.bukkit.World;
import org.bukkit.event.HandlerList;

public class ChunkUnloadEvent extends ChunkEvent {
    public ChunkUnloadEvent(World world, Chunk chunk) {
        super(world, chunk);
    }

    public static HandlerList getHandlerList() {
        return null;
    }
}
