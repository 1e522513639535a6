package vehicleframework.paper.base;

import java.util.List;
import java.util.Map;
import org.bukkit.command.CommandSender;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.ShimMessages;

/** What the core has published, for questions that the server needs answered at once. */
public final class Tables {
    private final ShimMessages messages = ShimMessages.fromJar();
    private Order.Publish published =
            new Order.Publish(List.of(), List.of(), Map.of(), List.of(), 1, Double.MAX_VALUE, List.of());

    public void update(Order.Publish order) {
        published = order;
        messages.update(order.messages());
    }

    public ShimMessages messages() {
        return messages;
    }

    public List<String> permissionsOf(CommandSender sender) {
        return published.permissions().stream().filter(sender::hasPermission).toList();
    }

    public List<Order.Completion> completions() {
        return published.completions();
    }

    public boolean ridersAreImmuneTo(String damageCause) {
        return published.riderImmunities().stream().anyMatch(damageCause::equalsIgnoreCase);
    }

    public boolean followsMissiles(String kind) {
        return published.missiles().contains(kind);
    }

    public double ridersShareOf(double damage) {
        return Math.min(damage * published.riderDamageShare(), published.riderDamageCap());
    }
}
