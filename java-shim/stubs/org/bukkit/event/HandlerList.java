package org.bukkit.event;

import org.bukkit.plugin.RegisteredListener;

/** A concrete class on a server. The test server routes an event by the class that has {@code getHandlerList}. */
public abstract class HandlerList {
    public abstract RegisteredListener[] getRegisteredListeners();

    public abstract void register(RegisteredListener listener);

    public abstract void unregister(RegisteredListener listener);
}
