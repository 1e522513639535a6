package vehicleframework.paper.creatures;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.event.Event.Result;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.base.Tables;

/** Turns a player's next right click on a mob into a report, if no other plugin forbids that click. */
public final class MobPicks {
    private record Pick(String purpose, long lastTick) { }

    private final Mobs mobs;
    private final Reporter reporter;
    private final Tables tables;
    private final Map<UUID, Pick> awaited = new HashMap<>();
    /** The rest of the click is still to come from these: the other hand, the held item and the swing. */
    private final Set<Player> justPicked = new HashSet<>();
    private long ticks;

    public MobPicks(Mobs mobs, Reporter reporter, Tables tables, Listeners listeners) {
        this.mobs = mobs;
        this.reporter = reporter;
        this.tables = tables;
        listeners.intercept(PlayerInteractEntityEvent.class, this::click);
        listeners.intercept(PlayerAnimationEvent.class, event -> event.setCancelled(hasJustPicked(event.getPlayer())));
        listeners.interceptAll(PlayerInteractEvent.class, event -> {
            if (hasJustPicked(event.getPlayer())) {
                event.setUseItemInHand(Result.DENY);
            }
        });
    }

    public void await(Order.PickMob order) {
        awaited.put(order.player(), new Pick(order.purpose(), ticks + order.ticks()));
    }

    public boolean hasJustPicked(Player player) {
        return justPicked.contains(player);
    }

    public void tick() {
        ticks++;
        justPicked.clear();
        awaited.values().removeIf(pick -> pick.lastTick() < ticks);
    }

    public void clear() {
        awaited.clear();
    }

    private void click(PlayerInteractEntityEvent event) {
        Player player = event.getPlayer();
        UUID id = player.getUniqueId();
        if (awaited.containsKey(id) && event.getRightClicked() instanceof Mob mob && mobs.mayPick(player, mob)) {
            justPicked.add(player);
            String purpose = awaited.remove(id).purpose();
            reporter.ask(player, new Event.MobPicked(id, purpose, Mobs.describe(mob), tables.permissionsOf(player)));
        }
        event.setCancelled(hasJustPicked(player));
    }
}
