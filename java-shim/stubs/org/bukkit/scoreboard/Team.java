package org.bukkit.scoreboard;

public interface Team {
    void setPrefix(String prefix);

    void addEntry(String entry);

    void unregister();
}
