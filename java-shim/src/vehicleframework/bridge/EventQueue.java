package vehicleframework.bridge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BinaryOperator;
import vehicleframework.bridge.Event.CargoChanged;
import vehicleframework.bridge.Event.KeysChanged;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;

/**
 * The events that no core has been handed yet. Keys, views, places and sections merge into the last of their kind,
 * unless an event in between depends on that one, or they on it. Reports of cargo merge too, and go ahead of the
 * rest, so that the core never answers a click with stacks that the same frame outdates.
 */
final class EventQueue {
    static final int ACTION_LIMIT = 1_000;
    static final long BYTE_LIMIT = 64L << 20;
    private static final int BYTES_PER_EVENT = 128;

    private record Chunk(String world, Column column) {
        static Chunk of(String world, Cell section) {
            return new Chunk(world, new Column(section.x(), section.z()));
        }
    }

    private record Container(UUID vehicle, String name) { }

    private final List<Event> events = new ArrayList<>();
    private final Map<Container, CargoChanged> cargo = new LinkedHashMap<>();
    private final Set<Event> carriedBefore = Collections.newSetFromMap(new IdentityHashMap<>());
    private int actions;
    private long bytes;

    // The indices of the events that can still be merged into.
    private final Map<UUID, Integer> openKeys = new HashMap<>();
    private final Map<UUID, Integer> openViews = new HashMap<>();
    private final Map<UUID, Integer> openPlaces = new HashMap<>();
    private final Map<Chunk, Map<Integer, Integer>> openSections = new HashMap<>();

    boolean offer(Event.Action action) {
        if (actions >= ACTION_LIMIT) {
            return false;
        }
        add(action);
        return true;
    }

    void add(Event event) {
        switch (event) {
            case KeysChanged keys -> merge(openKeys, keys.player(), keys, EventQueue::withEarlierTaps);
            case Event.ViewChanged view -> merge(openViews, view.player(), view, (older, newer) -> newer);
            case Event.PlayerSeen seen -> merge(openPlaces, seen.player(), seen, (older, newer) -> newer);
            case Event.SectionRead read -> merge(
                    openSections.computeIfAbsent(Chunk.of(read.world(), read.section()), chunk -> new HashMap<>()),
                    read.section().y(), read, (older, newer) -> newer);
            default -> {
                closeWhatIsRelatedTo(event);
                append(event);
            }
        }
    }

    /** Whether it has become cheaper to tell a new core how things stand than to tell this one what changed. */
    boolean isOverflowing() {
        return bytes > BYTE_LIMIT;
    }

    boolean hasOutcomes() {
        return !cargo.isEmpty() || events.stream().anyMatch(Event.Outcome.class::isInstance);
    }

    List<Event> drain() {
        int afterResume = events.stream().map(Event.Resume.class::isInstance).toList().indexOf(true) + 1;
        events.addAll(afterResume, cargo.values());
        List<Event> drained = List.copyOf(events);
        events.clear();
        cargo.clear();
        actions = 0;
        bytes = 0;
        closeAll();
        return drained;
    }

    void prepend(List<? extends Event> first) {
        List<Event> rest = drain();
        first.forEach(this::append);
        rest.forEach(this::append);
    }

    /**
     * Keeps for the next core the actions and outcomes that a dead one left. Returns the actions that it gives up:
     * those that two cores have died on, which might kill every later one too.
     */
    List<Event> carryOver(List<Event> unacknowledged) {
        List<Event> dropped = unacknowledged.stream().filter(carriedBefore::contains).toList();
        prepend(unacknowledged.stream().filter(event -> !carriedBefore.contains(event)).toList());
        carriedBefore.clear();
        unacknowledged.stream().filter(Event.Action.class::isInstance).forEach(carriedBefore::add);
        drain().stream().filter(event -> !(event instanceof Event.State)).forEach(this::append);
        return dropped;
    }

    private <K> void merge(Map<K, Integer> open, K key, Event event, BinaryOperator<Event> merged) {
        Integer index = open.putIfAbsent(key, events.size());
        if (index == null) {
            append(event);
        } else {
            Event older = events.get(index);
            events.set(index, merged.apply(older, event));
            bytes += sizeOf(event) - sizeOf(older);
        }
    }

    private void append(Event event) {
        if (event instanceof CargoChanged report) {
            cargo.put(new Container(report.vehicle(), report.container()), report);
            return;
        }
        events.add(event);
        bytes += sizeOf(event);
        if (event instanceof Event.Action) {
            actions++;
        }
    }

    private void closeWhatIsRelatedTo(Event event) {
        switch (event) {
            case Event.WorldLoaded loaded -> closeAll();
            case Event.WorldUnloaded unloaded -> closeAll();
            case Event.BlockState state -> openSections.clear();
            case Event.BlockChanged(String world, Cell block, int state) ->
                    openSections.remove(new Chunk(world, new Column(block.x() >> 4, block.z() >> 4)));
            case Event.ChunkUnloaded(String world, Column column) -> openSections.remove(new Chunk(world, column));
            case Event.PlayerLeft left -> close(left.player());
            case Event.Mounted mounted -> close(mounted.player());
            case Event.Dismounted dismounted -> close(dismounted.player());
            case Event.ButtonPressed pressed -> close(pressed.player());
            case Event.ItemUsed used -> close(used.player());
            case Event.CommandTyped typed -> close(typed.player());
            case Event.VehicleClicked clicked -> close(clicked.player());
            case Event.MenuClicked clicked -> close(clicked.player());
            case Event.TextTyped typed -> close(typed.player());
            case Event.MobPicked picked -> close(picked.player());
            default -> { }
        }
    }

    private void close(UUID player) {
        openKeys.remove(player);
        openViews.remove(player);
        openPlaces.remove(player);
    }

    private void closeAll() {
        openKeys.clear();
        openViews.clear();
        openPlaces.clear();
        openSections.clear();
    }

    private static Event withEarlierTaps(Event older, Event newer) {
        KeysChanged keys = (KeysChanged) newer;
        return new KeysChanged(keys.player(), keys.held(), keys.tapped() | ((KeysChanged) older).tapped());
    }

    private static int sizeOf(Event event) {
        return BYTES_PER_EVENT + switch (event) {
            case Event.SectionRead read -> read.cells().length();
            case Event.CreaturesMoved moved -> moved.places().length();
            default -> 0;
        };
    }
}
