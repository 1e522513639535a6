package vehicleframework.paper.base;

import java.util.function.Consumer;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;

/** Registers event handlers by class, which keeps every event that the shim hears visible to the API check. */
public final class Listeners implements Listener {
    private final Plugin plugin;

    public Listeners(Plugin plugin) {
        this.plugin = plugin;
    }

    /** Hears what does happen, once every plugin has had its say. */
    public <T extends Event> void observe(Class<T> type, Consumer<? super T> handler) {
        register(type, EventPriority.MONITOR, true, handler);
    }

    /** Passes over a player whom an earlier listener has kicked: before 26, they have quit and been saved by now. */
    public void observeJoins(Consumer<Player> handler) {
        observe(PlayerJoinEvent.class, event -> {
            if (plugin.getServer().getPlayer(event.getPlayer().getUniqueId()) != null) {
                handler.accept(event.getPlayer());
            }
        });
    }

    /** Hears the outcome, whether cancelled or not. */
    public <T extends Event> void observeAll(Class<T> type, Consumer<? super T> handler) {
        register(type, EventPriority.MONITOR, false, handler);
    }

    /** Hears it before most plugins have changed it. */
    public <T extends Event> void foresee(Class<T> type, Consumer<? super T> handler) {
        register(type, EventPriority.LOWEST, true, handler);
    }

    /** Hears what no plugin has cancelled so far, before any of the shim's own last words. */
    public <T extends Event> void anticipate(Class<T> type, Consumer<? super T> handler) {
        register(type, EventPriority.HIGH, true, handler);
    }

    /** Has the last word on what no other plugin has cancelled. */
    public <T extends Event> void intercept(Class<T> type, Consumer<? super T> handler) {
        register(type, EventPriority.HIGHEST, true, handler);
    }

    /** Has the last word, whether cancelled or not. A click in the air always counts as cancelled. */
    public <T extends Event> void interceptAll(Class<T> type, Consumer<? super T> handler) {
        register(type, EventPriority.HIGHEST, false, handler);
    }

    /** Comes before every other listener, even those of the lowest priority, which keep their order. */
    public <T extends Event> void precede(Class<T> type, HandlerList handlers, Consumer<? super T> handler) {
        RegisteredListener[] earlier = handlers.getRegisteredListeners();
        register(type, EventPriority.LOWEST, false, handler);
        for (RegisteredListener other : earlier) {
            handlers.unregister(other);
            handlers.register(other);
        }
    }

    private <T extends Event> void register(
            Class<T> type, EventPriority priority, boolean ignoreCancelled, Consumer<? super T> handler) {
        EventExecutor executor = (listener, event) -> {
            if (type.isInstance(event)) { // Related events can share one list of handlers.
                handler.accept(type.cast(event));
            }
        };
        plugin.getServer().getPluginManager().registerEvent(type, this, priority, executor, plugin, ignoreCancelled);
    }
}
