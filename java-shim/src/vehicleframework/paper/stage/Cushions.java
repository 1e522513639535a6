package vehicleframework.paper.stage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import vehicleframework.paper.base.Listeners;

/**
 * Spares a player the one fall that follows a ride which they did not choose to end. The mark is in the player's own
 * data, so the server saves it together with the place that they will fall from.
 */
public final class Cushions {
    /** Whether a player is on the ground is their client's word, which at first is about where they were before. */
    public static final int SETTLING_TICKS = 10;

    private final NamespacedKey mark;
    /** The marked players who are on foot, and for how many ticks they have been. */
    private final Map<Player, Integer> falling = new HashMap<>();

    public Cushions(Plugin plugin, Listeners listeners) {
        mark = new NamespacedKey(plugin, "cushioned");
        listeners.observeJoins(this::resume);
        listeners.interceptAll(EntityDamageEvent.class, this::breakFall);
        plugin.getServer().getOnlinePlayers().forEach(this::resume);
    }

    /** One who rides aloft is marked beforehand, because a server that crashes sets nobody down. */
    void ride(Player rider, boolean aloft) {
        remove(rider);
        if (aloft) {
            rider.getPersistentDataContainer().set(mark, PersistentDataType.STRING, "");
        }
    }

    void add(Player player) {
        player.getPersistentDataContainer().set(mark, PersistentDataType.STRING, "");
        falling.put(player, 0);
    }

    void remove(Player player) {
        player.getPersistentDataContainer().remove(mark);
        falling.remove(player);
    }

    /** The mark stays with a player who quits, for the rest of the fall. */
    void suspend(Player player) {
        falling.remove(player);
    }

    /** The damage of a landing comes with the move that lands, and so before this sees it. */
    public void tick() {
        for (Player player : List.copyOf(falling.keySet())) {
            if (falling.merge(player, 1, Integer::sum) > SETTLING_TICKS && hasStoppedFalling(player)) {
                remove(player);
            }
        }
    }

    private void resume(Player player) {
        if (player.getPersistentDataContainer().has(mark)) {
            falling.put(player, 0);
        }
    }

    private void breakFall(EntityDamageEvent event) {
        if (event.getEntity() instanceof Player player && falling.containsKey(player)
                && event.getCause() == EntityDamageEvent.DamageCause.FALL) {
            event.setCancelled(true);
            remove(player);
        }
    }

    private static boolean hasStoppedFalling(Player player) {
        return player.isOnGround() || player.isInWater() || player.isClimbing() || player.isGliding()
                || player.isFlying() || player.getVehicle() != null || player.isDead();
    }
}
