package org.bukkit.event;

/** The test server routes an event by the class that declares {@code getHandlerList}, and never calls that. */
public class HandlerList { }
