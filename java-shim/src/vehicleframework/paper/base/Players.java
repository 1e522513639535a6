package vehicleframework.paper.base;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerQuitEvent;
import vehicleframework.bridge.Event;

/**
 * Reports who is online, in which chunk, and in which language. It looks each tick, because a rider's moves raise no
 * event, and the event for a new language comes before the player has it.
 */
public final class Players {
    /** Further than any two chunks of one world are apart. */
    private static final int OUT_OF_REACH = 1 << 23;

    private final Server server;
    private final Reporter reporter;
    private final Map<UUID, Visit> visits = new LinkedHashMap<>();
    private final Map<UUID, ChunkAt> moved = new LinkedHashMap<>();
    /** Each player's chunk as x and then z, from when a distance is first asked for until a player moves. */
    private final Map<World, int[]> coordinates = new HashMap<>();

    /** {@code beforeLeaving} runs while a quitting player can still be moved, and is not yet saved. */
    public Players(Server server, Reporter reporter, Listeners listeners, Consumer<Player> beforeLeaving) {
        this.server = server;
        this.reporter = reporter;
        listeners.observeJoins(player -> welcome(player, reporter::report));
        listeners.observe(PlayerQuitEvent.class, event -> {
            beforeLeaving.accept(event.getPlayer());
            visits.remove(event.getPlayer().getUniqueId());
            moved.remove(event.getPlayer().getUniqueId());
            coordinates.clear();
            reporter.report(new Event.PlayerLeft(event.getPlayer().getUniqueId()));
        });
    }

    public List<Event.PlayerSeen> describeAll() {
        List<Event.PlayerSeen> all = new ArrayList<>();
        server.getOnlinePlayers().forEach(player -> welcome(player, all::add));
        return all;
    }

    public void poll() {
        for (Visit visit : visits.values()) {
            visit.look(reporter::report);
        }
    }

    /** Hands over those who have been seen in a new chunk since the last call. */
    public void forEachMoved(BiConsumer<UUID, ChunkAt> action) {
        moved.forEach(action);
        moved.clear();
    }

    /** In chunks, along the axes, from the nearest player. */
    public int distanceTo(ChunkAt chunk) {
        int[] players = coordinates.computeIfAbsent(chunk.world(), this::coordinatesIn);
        int least = OUT_OF_REACH;
        for (int at = 0; at < players.length; at += 2) {
            least = Math.min(least, Math.abs(players[at] - chunk.x()) + Math.abs(players[at + 1] - chunk.z()));
        }
        return least;
    }

    public void forget(World world) {
        coordinates.remove(world);
    }

    private int[] coordinatesIn(World world) {
        IntStream.Builder found = IntStream.builder();
        for (Visit visit : visits.values()) {
            if (visit.chunk.world().equals(world)) {
                found.add(visit.chunk.x()).add(visit.chunk.z());
            }
        }
        return found.build().toArray();
    }

    private void welcome(Player player, Consumer<Event.PlayerSeen> news) {
        Visit visit = new Visit(player);
        visit.look(news);
        visits.put(player.getUniqueId(), visit);
    }

    private final class Visit {
        private final Player player;
        private ChunkAt chunk;
        private String locale;

        Visit(Player player) {
            this.player = player;
        }

        void look(Consumer<Event.PlayerSeen> news) {
            Location location = player.getLocation();
            String speaks = player.getLocale();
            if (chunk == null || !chunk.holds(location) || !speaks.equals(locale)) {
                chunk = ChunkAt.around(location);
                locale = speaks;
                moved.put(player.getUniqueId(), chunk);
                coordinates.clear();
                news.accept(
                        new Event.PlayerSeen(player.getUniqueId(), player.getName(), Places.place(location), locale));
            }
        }
    }
}
