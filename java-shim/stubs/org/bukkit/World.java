package org.bukkit;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Entity;
import org.bukkit.entity.FallingBlock;
import org.bukkit.entity.Item;
import org.bukkit.generator.WorldInfo;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataHolder;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.BoundingBox;

public interface World extends RegionAccessor, WorldInfo, PersistentDataHolder {
    WorldBorder getWorldBorder();

    Location getSpawnLocation();

    Block getBlockAt(int x, int y, int z);

    boolean isChunkLoaded(int x, int z);

    Chunk getChunkAt(int x, int z);

    void getChunkAtAsync(int x, int z, boolean generate, boolean urgent, Consumer<? super Chunk> callback);

    boolean addPluginChunkTicket(int x, int z, Plugin plugin);

    boolean removePluginChunkTicket(int x, int z, Plugin plugin);

    List<Entity> getEntities();

    Item dropItem(Location location, ItemStack stack);

    FallingBlock spawnFallingBlock(Location location, BlockData data);

    void playSound(Location location, String sound, float volume, float pitch);

    Collection<Entity> getNearbyEntities(BoundingBox box);

    <T> void spawnParticle(Particle particle, Location location, int count, double offsetX, double offsetY,
            double offsetZ, double extra, T data, boolean force);

    boolean createExplosion(Location location, float power, boolean setFire, boolean breakBlocks, Entity source);
}
