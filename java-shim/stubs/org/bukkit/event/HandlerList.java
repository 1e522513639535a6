package org.bukkit.event;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.plugin.RegisteredListener;

/** The test server routes an event by the class that has {@code getHandlerList}. */
public class HandlerList {
    private final List<RegisteredListener> listeners = new ArrayList<>();

    public RegisteredListener[] getRegisteredListeners() {
        return listeners.toArray(RegisteredListener[]::new);
    }

    public void register(RegisteredListener listener) {
        listeners.add(listener);
    }

    public void unregister(RegisteredListener listener) {
        listeners.remove(listener);
    }
}
