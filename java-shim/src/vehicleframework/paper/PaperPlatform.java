package vehicleframework.paper;

import io.papermc.paper.entity.TeleportFlag;
import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

/** Every call that only Paper has. */
final class PaperPlatform implements Platform {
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
}
