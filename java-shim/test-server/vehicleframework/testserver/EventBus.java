package vehicleframework.testserver;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;

/** Routes events as Bukkit does: by the nearest class that has a handler list, and then by priority. */
final class EventBus {
    private record Registration(Plugin plugin, EventPriority priority, boolean ignoreCancelled,
            Consumer<Event> handler) { }

    private static final class Listed extends RegisteredListener {
        private final Registration registration;

        Listed(Registration registration) {
            this.registration = registration;
        }
    }

    private final Version version;
    private final Map<Class<?>, List<Registration>> handlerLists = new HashMap<>();
    private final Map<Class<?>, Integer> raised = new HashMap<>();

    EventBus(Version version) {
        this.version = version;
    }

    void registerEvent(Class<? extends Event> type, Listener listener, EventPriority priority,
            EventExecutor executor, Plugin plugin, boolean ignoreCancelled) {
        List<Registration> handlers = handlerList(type);
        Registration added =
                new Registration(plugin, priority, ignoreCancelled, event -> executor.execute(listener, event));
        handlers.add(added);
        handlers.sort(Comparator.comparing(Registration::priority));
        if (type.getClassLoader() != Event.class.getClassLoader()) {
            ownListOf(type).register(new Listed(added));
        }
    }

    /** Of an event that a plugin defines, and whose listeners it may count. */
    private static HandlerList ownListOf(Class<? extends Event> type) {
        try {
            return (HandlerList) type.getDeclaredMethod("getHandlerList").invoke(null);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(type + " has no handler list", e);
        }
    }

    HandlerList handlersOf(Class<? extends Event> type) {
        List<Registration> handlers = handlerList(type);
        return new HandlerList() {
            @Override
            public RegisteredListener[] getRegisteredListeners() {
                return handlers.stream().map(Listed::new).toArray(RegisteredListener[]::new);
            }

            @Override
            public void register(RegisteredListener listener) {
                handlers.add(((Listed) listener).registration);
                handlers.sort(Comparator.comparing(Registration::priority));
            }

            @Override
            public void unregister(RegisteredListener listener) {
                handlers.remove(((Listed) listener).registration);
            }
        };
    }

    void unregister(Plugin plugin) {
        handlerLists.values().forEach(handlers -> handlers.removeIf(handler -> handler.plugin() == plugin));
    }

    /** True unless the event ends up cancelled. An exception in a listener goes straight to the test. */
    boolean raise(Event event) {
        raised.merge(event.getClass(), 1, Integer::sum);
        for (Registration registration : handlerList(event.getClass())) {
            if (!registration.ignoreCancelled() || !isCancelled(event)) {
                registration.handler().accept(event);
            }
        }
        return !isCancelled(event);
    }

    int timesRaised(Class<? extends Event> type) {
        return raised.getOrDefault(type, 0);
    }

    private static boolean isCancelled(Event event) {
        return event instanceof Cancellable cancellable && cancellable.isCancelled();
    }

    private List<Registration> handlerList(Class<?> type) {
        Class<?> owner = type;
        while (!handlerLists.containsKey(owner) && !hasHandlerList(owner)) {
            owner = Objects.requireNonNull(owner.getSuperclass(), () -> type + " has no handler list");
        }
        return handlerLists.computeIfAbsent(owner, first -> new CopyOnWriteArrayList<>());
    }

    private boolean hasHandlerList(Class<?> type) {
        if (type == PlayerInteractAtEntityEvent.class) {
            return !version.raisesOneRightClickEvent();
        }
        return Stream.of(type.getDeclaredMethods()).anyMatch(method -> method.getName().equals("getHandlerList"));
    }
}
