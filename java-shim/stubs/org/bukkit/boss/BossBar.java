package org.bukkit.boss;

import org.bukkit.entity.Player;

public interface BossBar {
    void setTitle(String title);

    void addPlayer(Player player);

    void removeAll();
}
