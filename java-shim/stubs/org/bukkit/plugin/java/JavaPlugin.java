package org.bukkit.plugin.java;

import java.io.File;
import java.util.List;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.plugin.PluginBase;
import org.bukkit.plugin.PluginDescriptionFile;

public abstract class JavaPlugin extends PluginBase {
    private Server server;
    private Logger logger;
    private File dataFolder;
    private File file;
    private PluginDescriptionFile description = new PluginDescriptionFile("1.0");

    /** For the test server alone. */
    public final void attach(Server server, Logger logger, File dataFolder, File file) {
        this.server = server;
        this.logger = logger;
        this.dataFolder = dataFolder;
        this.file = file;
    }

    /** For the test server alone. */
    public final void setVersion(String version) {
        description = new PluginDescriptionFile(version);
    }

    @Override
    public final PluginDescriptionFile getDescription() {
        return description;
    }

    @Override
    public final Server getServer() {
        return server;
    }

    @Override
    public Logger getLogger() {
        return logger;
    }

    @Override
    public final File getDataFolder() {
        return dataFolder;
    }

    @Override
    public final boolean isEnabled() {
        return server != null;
    }

    @Override
    public void onDisable() {
    }

    @Override
    public List<String> onTabComplete(CommandSender sender, Command command, String label, String[] arguments) {
        return null;
    }

    protected File getFile() {
        return file;
    }
}
