package org.bukkit.event.world;

import org.bukkit.World;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class WorldUnloadEvent extends WorldEvent implements Cancellable {
    private boolean cancelled;

    public WorldUnloadEvent(World world) {
        super(world);
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancel) {
        cancelled = cancel;
    }
}
