package org.bukkit.entity;

import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.Input;
import org.bukkit.block.Block;

public interface Player extends HumanEntity {
    Input getCurrentInput();

    boolean isSneaking();

    boolean isFlying();

    void sendActionBar(String message);

    void saveData();

    boolean breakBlock(Block block);

    Spigot spigot();

    class Spigot {
        public void sendMessage(ChatMessageType position, BaseComponent component) { }
    }
}
