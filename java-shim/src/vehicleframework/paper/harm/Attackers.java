package vehicleframework.paper.harm;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerQuitEvent;
import vehicleframework.paper.base.Listeners;

/**
 * Finds whom the core names as an attacker. A player who has quit is remembered for a while, as the server's own
 * arrows remember their shooter, so that a shell in flight is still theirs.
 */
public final class Attackers {
    public static final int REMEMBERED_TICKS = 5 * 60 * 20;

    private record Departed(Player player, long forgottenAt) { }

    private final Server server;
    private final Map<UUID, Departed> departed = new HashMap<>();
    private long ticks;

    public Attackers(Server server, Listeners listeners) {
        this.server = server;
        listeners.observe(PlayerQuitEvent.class, event -> departed.put(
                event.getPlayer().getUniqueId(), new Departed(event.getPlayer(), ticks + REMEMBERED_TICKS)));
    }

    public Blame blame(UUID id) {
        if (id == null) {
            return Blame.NOBODY;
        }
        Player player = server.getPlayer(id);
        if (player != null) {
            return new Blame(player, true);
        }
        if (departed.containsKey(id)) {
            return new Blame(departed.get(id).player(), false);
        }
        return server.getEntity(id) instanceof LivingEntity mob ? new Blame(mob, true) : Blame.NOBODY;
    }

    public void tick() {
        ticks++;
        departed.values().removeIf(gone -> gone.forgottenAt() <= ticks);
    }
}
