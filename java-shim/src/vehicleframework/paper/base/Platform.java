package vehicleframework.paper.base;

import java.io.IOException;
import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.scoreboard.Objective;

/** What is done one way on Paper and another on Spigot. */
public sealed interface Platform permits PaperPlatform, SpigotPlatform {
    static Platform of(Server server) {
        return PaperPlatform.runs(server) ? new PaperPlatform() : new SpigotPlatform();
    }

    /** Asks for a chunk without waiting. If it arrives this way, {@code onLoaded} runs on the main thread. */
    void loadInBackground(ChunkAt chunk, Runnable onLoaded);

    /** Likewise for a player's teleport, for which Spigot waits, as its own {@code /tp} does. */
    void loadForTeleport(ChunkAt chunk, Runnable onLoaded);

    /** A copy of the chunk's blocks, and of as little else as can be had. */
    ChunkSnapshot snapshot(Chunk chunk);

    void showActionBar(Player player, String text);

    boolean teleportWithPassengers(Entity entity, Location destination);

    /** Everything about a stack, as text that begins with the name of its form. */
    String write(ItemStack stack) throws IOException;

    /** Throws, checked or not, if this server cannot read that form or that item. */
    ItemStack read(String text) throws IOException;

    /** Takes the red numbers off a sidebar, where that can be done. */
    void hideScores(Objective objective);

    /** Makes a mob give up wherever it was walking to. Nothing of this is saved. */
    void halt(Mob mob);
}
