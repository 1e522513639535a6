package org.bukkit.entity;

import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.Input;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.scoreboard.Scoreboard;

public interface Player extends HumanEntity {
    Input getCurrentInput();

    boolean isSneaking();

    boolean isSprinting();

    boolean isFlying();

    String getLocale();

    void sendActionBar(String message);

    void sendTitle(String title, String subtitle, int fadeIn, int stay, int fadeOut);

    void playSound(Location location, String sound, float volume, float pitch);

    void saveData();

    boolean breakBlock(Block block);

    void sendBlockChange(Location location, BlockData block);

    <T> void spawnParticle(Particle particle, Location location, int count, double offsetX, double offsetY,
            double offsetZ, double extra, T data, boolean force);

    Scoreboard getScoreboard();

    void setScoreboard(Scoreboard scoreboard);

    Spigot spigot();

    class Spigot {
        public void sendMessage(ChatMessageType position, BaseComponent component) { }
    }
}
