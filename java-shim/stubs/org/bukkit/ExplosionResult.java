package org.bukkit;

public enum ExplosionResult { KEEP, DESTROY, TRIGGER_BLOCK }
