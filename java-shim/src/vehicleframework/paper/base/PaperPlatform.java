package vehicleframework.paper.base;

import io.papermc.paper.entity.TeleportFlag;
import io.papermc.paper.scoreboard.numbers.NumberFormat;
import java.io.IOException;
import java.util.Base64;
import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.scoreboard.Objective;

/** Every call that only Paper has. */
final class PaperPlatform implements Platform {
    private static final String FORM = "paper:";

    private final TeleportFlag[] retainPassengers = retainPassengers();

    static boolean runs(Server server) {
        try {
            return server.getMinecraftVersion() != null;
        } catch (NoSuchMethodError onSpigot) {
            return false;
        }
    }

    /** Needed up to 1.21.10. Later servers always bring passengers along, and have marked the flag for removal. */
    private static TeleportFlag[] retainPassengers() {
        try {
            Class<?> flags = Class.forName("io.papermc.paper.entity.TeleportFlag$EntityState");
            return new TeleportFlag[] {(TeleportFlag) flags.getField("RETAIN_PASSENGERS").get(null)};
        } catch (ReflectiveOperationException removed) {
            return new TeleportFlag[0];
        }
    }

    @Override
    public void loadInBackground(ChunkAt chunk, Runnable onLoaded) {
        chunk.world().getChunkAtAsync(chunk.x(), chunk.z(), true, false, loaded -> {
            if (loaded != null) {
                onLoaded.run();
            }
        });
    }

    @Override
    public void loadForTeleport(ChunkAt chunk, Runnable onLoaded) {
        loadInBackground(chunk, onLoaded);
    }

    @Override
    public ChunkSnapshot snapshot(Chunk chunk) {
        return chunk.getChunkSnapshot(false, false, false, false);
    }

    @Override
    public void showActionBar(Player player, String text) {
        player.sendActionBar(text.isEmpty() ? " " : text); // Paper drops empty text, and the old line would stay.
    }

    @Override
    public boolean teleportWithPassengers(Entity entity, Location destination) {
        return entity.teleport(destination, retainPassengers);
    }

    /** Minecraft's own form, which the server upgrades as it does the items in a world. */
    @Override
    public String write(ItemStack stack) {
        return FORM + Base64.getEncoder().encodeToString(stack.serializeAsBytes());
    }

    /** A server may have run Spigot before. */
    @Override
    public ItemStack read(String text) throws IOException {
        return text.startsWith(FORM)
                ? ItemStack.deserializeBytes(Base64.getDecoder().decode(text.substring(FORM.length())))
                : new SpigotPlatform().read(text);
    }

    @Override
    public void hideScores(Objective objective) {
        objective.numberFormat(NumberFormat.blank());
    }

    @Override
    public void halt(Mob mob) {
        mob.getPathfinder().stopPathfinding();
    }
}
