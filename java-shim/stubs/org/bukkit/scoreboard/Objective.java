package org.bukkit.scoreboard;

import io.papermc.paper.scoreboard.numbers.NumberFormat;

public interface Objective {
    void setDisplayName(String displayName);

    void setDisplaySlot(DisplaySlot slot);

    Score getScore(String entry);

    void numberFormat(NumberFormat format);

    void unregister();
}
