package vehicleframework.paper.ui;

import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.AsyncPlayerChatEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.base.Tables;

/** Takes a player's next line of chat as an answer. A question outlasts its core, lest the answer become public. */
public final class Questions {
    private record Question(String purpose, long lastTick) { }

    private record Answer(UUID player, String purpose, String text) { }

    private final Server server;
    private final Reporter reporter;
    private final Tables tables;
    // Chat has threads of its own.
    private final Map<UUID, Question> asked = new ConcurrentHashMap<>();
    private final Queue<Answer> answers = new ConcurrentLinkedQueue<>();
    private long ticks;

    public Questions(Plugin plugin, Reporter reporter, Tables tables, Listeners listeners) {
        server = plugin.getServer();
        this.reporter = reporter;
        this.tables = tables;
        // First of all plugins, so that a chat bridge finds the line cancelled.
        server.getPluginManager().registerEvent(AsyncPlayerChatEvent.class, listeners, EventPriority.LOWEST,
                (listener, event) -> hear((AsyncPlayerChatEvent) event), plugin, false);
        listeners.observe(PlayerQuitEvent.class, quit -> asked.remove(quit.getPlayer().getUniqueId()));
    }

    public void ask(Order.AskText order) {
        if (server.getPlayer(order.player()) != null) {
            asked.put(order.player(), new Question(order.purpose(), ticks + order.ticks()));
        }
    }

    /** Before the tick's orders. */
    public void tick() {
        ticks++;
        asked.values().removeIf(question -> question.lastTick() <= ticks);
        for (Answer answer = answers.poll(); answer != null; answer = answers.poll()) {
            Player player = server.getPlayer(answer.player());
            if (player != null) {
                reporter.ask(player, new Event.TextTyped(
                        answer.player(), answer.purpose(), answer.text(), tables.permissionsOf(player)));
            }
        }
    }

    private void hear(AsyncPlayerChatEvent chat) {
        UUID player = chat.getPlayer().getUniqueId();
        Question question = asked.remove(player);
        if (question != null) {
            chat.setCancelled(true);
            answers.add(new Answer(player, question.purpose(), chat.getMessage()));
        }
    }
}
