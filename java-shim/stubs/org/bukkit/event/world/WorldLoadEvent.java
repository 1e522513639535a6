package org.bukkit.event.world;

import org.bukkit.World;
import org.bukkit.event.HandlerList;

public class WorldLoadEvent extends WorldEvent {
    public WorldLoadEvent(World world) {
        super(world);
    }

    public static HandlerList getHandlerList() {
        return null;
    }
}
