package vehicleframework.paper.base;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Base64;
import java.util.List;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.TextComponent;
import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.scoreboard.Objective;
import org.bukkit.util.io.BukkitObjectInputStream;
import org.bukkit.util.io.BukkitObjectOutputStream;

/** What stands in for {@link PaperPlatform} on Spigot. */
final class SpigotPlatform implements Platform {
    private static final String FORM = "bukkit:";

    /** Spigot can load a chunk only by waiting for it, so the chunk is left until a player's view loads it. */
    @Override
    public void loadInBackground(ChunkAt chunk, Runnable onLoaded) {
    }

    @Override
    public void loadForTeleport(ChunkAt chunk, Runnable onLoaded) {
        chunk.world().getChunkAt(chunk.x(), chunk.z());
        onLoaded.run();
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

    @Override
    public String write(ItemStack stack) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new BukkitObjectOutputStream(bytes)) {
            out.writeObject(stack);
        }
        return FORM + Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    @Override
    public ItemStack read(String text) throws IOException {
        if (!text.startsWith(FORM)) {
            throw new IOException("another kind of server wrote it");
        }
        byte[] bytes = Base64.getDecoder().decode(text.substring(FORM.length()));
        try (ObjectInputStream in = new BukkitObjectInputStream(new ByteArrayInputStream(bytes))) {
            return (ItemStack) in.readObject();
        } catch (ClassNotFoundException missing) {
            throw new IOException(missing);
        }
    }

    /** Spigot's API has no number formats. */
    @Override
    public void hideScores(Objective objective) {
    }

    /** Spigot has no access to a mob's path, so the mob treads on the spot until it gives up by itself. */
    @Override
    public void halt(Mob mob) {
    }
}
