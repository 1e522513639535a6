package org.bukkit.event;

public abstract class Event {
    public enum Result { DENY, DEFAULT, ALLOW }

    /** Abstract on a server. */
    public HandlerList getHandlers() {
        return null;
    }
}
