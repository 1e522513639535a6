package org.bukkit;

import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.bukkit.block.data.BlockData;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarFlag;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemFactory;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.ServicesManager;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.scoreboard.ScoreboardManager;

public interface Server {
    String getName();

    String getVersion();

    String getMinecraftVersion();

    List<World> getWorlds();

    World getWorld(String name);

    Collection<? extends Player> getOnlinePlayers();

    Player getPlayer(UUID id);

    Entity getEntity(UUID id);

    ConsoleCommandSender getConsoleSender();

    PluginManager getPluginManager();

    ServicesManager getServicesManager();

    BukkitScheduler getScheduler();

    ItemFactory getItemFactory();

    BlockData createBlockData(String data);

    Inventory createInventory(InventoryHolder owner, int size, String title);

    ScoreboardManager getScoreboardManager();

    BossBar createBossBar(String title, BarColor color, BarStyle style, BarFlag... flags);
}
