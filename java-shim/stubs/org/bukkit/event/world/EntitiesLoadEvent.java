package org.bukkit.event.world;

import java.util.List;
import org.bukkit.Chunk;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.event.HandlerList;

public class EntitiesLoadEvent extends ChunkEvent {
    private final List<Entity> entities;

    public EntitiesLoadEvent(World world, Chunk chunk, List<Entity> entities) {
        super(world, chunk);
        this.entities = entities;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public List<Entity> getEntities() {
        return entities;
    }
}
