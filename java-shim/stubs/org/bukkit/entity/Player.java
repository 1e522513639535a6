package org.bukkit.entity;

import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.Input;

public interface Player extends HumanEntity {
    Input getCurrentInput();

    boolean isSneaking();

    boolean isFlying();

    void sendActionBar(String message);

    void saveData();

    Spigot spigot();

    class Spigot {
        public void sendMessage(ChatMessageType position, BaseComponent component) { }
    }
}
