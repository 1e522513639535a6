package vehicleframework.paper;

import java.util.List;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.TextComponent;
import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

/** What stands in for {@link PaperPlatform} on Spigot. */
final class SpigotPlatform implements Platform {
    /** Spigot can load a chunk only by waiting for it, so the chunk is left until a player's view loads it. */
    @Override
    public void loadInBackground(ChunkAt chunk, Runnable onLoaded) {
    }

    @Override
    public ChunkSnapshot snapshot(Chunk chunk) {
        return chunk.getChunkSnapshot(false, false, false);
    }

    @Override
    public void showActionBar(Player player, String text) {
        player.spigot().sendMessage(ChatMessageType.ACTION_BAR, TextComponent.fromLegacy(text));
    }

    @Override
    public boolean teleportWithPassengers(Entity entity, Location destination) {
        List<Entity> passengers = entity.getPassengers();
        entity.eject();
        boolean moved = entity.teleport(destination);
        for (Entity passenger : passengers) {
            moved &= entity.addPassenger(passenger);
        }
        return moved;
    }
}
