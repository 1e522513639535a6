package org.bukkit.plugin;

import java.io.File;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.command.TabExecutor;

public interface Plugin extends TabExecutor {
    Server getServer();

    Logger getLogger();

    PluginDescriptionFile getDescription();

    File getDataFolder();

    boolean isEnabled();

    void onEnable();

    void onDisable();
}
