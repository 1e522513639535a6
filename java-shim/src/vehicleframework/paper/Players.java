package vehicleframework.paper;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import vehicleframework.bridge.Event;

/**
 * Reports who is online, in which chunk, and in which language. It looks each tick, because a rider's moves raise no
 * event, and the event for a new language comes before the player has it.
 */
final class Players {
    private final Server server;
    private final Reporter reporter;
    private final Map<UUID, ChunkAt> lastSeen = new HashMap<>();
    private final Map<UUID, String> locales = new HashMap<>();

    /** {@code beforeLeaving} runs while a quitting player can still be moved, and is not yet saved. */
    Players(Server server, Reporter reporter, Listeners listeners, Consumer<Player> beforeLeaving) {
        this.server = server;
        this.reporter = reporter;
        listeners.observe(PlayerJoinEvent.class, event -> look(event.getPlayer()).ifPresent(reporter::report));
        listeners.observe(PlayerQuitEvent.class, event -> {
            beforeLeaving.accept(event.getPlayer());
            lastSeen.remove(event.getPlayer().getUniqueId());
            locales.remove(event.getPlayer().getUniqueId());
            reporter.report(new Event.PlayerLeft(event.getPlayer().getUniqueId()));
        });
    }

    List<Event.PlayerSeen> describeAll() {
        lastSeen.clear();
        return changes();
    }

    void poll() {
        changes().forEach(reporter::report);
    }

    /** Where each player was at the last look. */
    Map<UUID, ChunkAt> chunks() {
        return Collections.unmodifiableMap(lastSeen);
    }

    /** Sorts things by how far their chunks are from the nearest player, who will need them soonest. */
    <T> List<T> nearestFirst(Collection<T> things, Function<T, ChunkAt> chunkOf) {
        Map<ChunkAt, Integer> distances = new HashMap<>();
        ChunkAt[] players = lastSeen.values().toArray(ChunkAt[]::new);
        Map<Integer, List<T>> byDistance = new TreeMap<>();
        for (T thing : things) {
            int distance = distances.computeIfAbsent(chunkOf.apply(thing), chunk -> distance(chunk, players));
            byDistance.computeIfAbsent(distance, first -> new ArrayList<>()).add(thing);
        }
        return byDistance.values().stream().flatMap(List::stream).toList();
    }

    private static int distance(ChunkAt chunk, ChunkAt[] players) {
        int least = Integer.MAX_VALUE;
        for (ChunkAt player : players) {
            if (player.world().equals(chunk.world())) {
                least = Math.min(least, Math.abs(player.x() - chunk.x()) + Math.abs(player.z() - chunk.z()));
            }
        }
        return least;
    }

    private List<Event.PlayerSeen> changes() {
        return server.getOnlinePlayers().stream().flatMap(player -> look(player).stream()).toList();
    }

    private Optional<Event.PlayerSeen> look(Player player) {
        UUID id = player.getUniqueId();
        Location location = player.getLocation();
        ChunkAt chunk = ChunkAt.around(location.getWorld(), Places.position(location));
        String locale = player.getLocale();
        boolean sameLocale = locale.equals(locales.put(id, locale));
        return chunk.equals(lastSeen.put(id, chunk)) && sameLocale
                ? Optional.empty()
                : Optional.of(new Event.PlayerSeen(id, player.getName(), Places.place(location), locale));
    }
}
