package vehicleframework.bridge;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Item;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Pose;

/** What the shim reports; {@code protocol/events.py} describes each record. */
public sealed interface Event {
    /** How things stand. A new core is told afresh, so these are not carried over to it. */
    sealed interface State extends Event { }

    /** Something that a player asked for. Carried over to a new core, and refused when the queue is full. */
    sealed interface Action extends Event { }

    /** Something that has been done. Carried over to a new core, and never refused. */
    sealed interface Outcome extends Event { }

    record WorldLoaded(String world, int minY, int maxY, List<Double> border) implements State { }

    record WorldUnloaded(String world) implements State { }

    record BlockState(int number, String name, List<List<Double>> boxes) implements State { }

    record SectionRead(String world, Cell section, String cells) implements State { }

    record BlockChanged(String world, Cell block, int state) implements State { }

    record ChunkUnloaded(String world, Column chunk) implements State { }

    record PlayerSeen(UUID player, String name, Place place) implements State { }

    record PlayerLeft(UUID player) implements State { }

    record KeysChanged(UUID player, int held, int tapped) implements State { }

    record ViewChanged(UUID player, float yaw, float pitch) implements State { }

    record Shown(UUID vehicle) implements State { }

    record ShowRefused(UUID vehicle) implements State { }

    record BodyLost(UUID vehicle) implements State { }

    record Mounted(UUID player, UUID vehicle, String seat) implements State { }

    record MountRefused(UUID player, UUID vehicle, String seat) implements State { }

    record Dismounted(UUID player, boolean teleportRefused) implements State { }

    record Resume(Map<String, String> kept, Map<UUID, Pose> poses, List<Rider> riders) implements State { }

    record ButtonPressed(UUID player, String button) implements Action { }

    record ItemUsed(UUID player, Item item, Place place) implements Action { }

    record CommandTyped(UUID player, String command, List<String> arguments, List<String> permissions, Place place,
            List<Item> hands) implements Action { }

    record VehicleClicked(UUID player, UUID vehicle, Item item, List<String> permissions) implements Action { }

    record MenuClicked(UUID player, String action, List<String> permissions) implements Action { }

    record ItemTaken(String transfer, UUID player, String purpose, Item item, boolean taken) implements Outcome { }

    record Stopping() implements Outcome { }

    record Rider(UUID player, UUID vehicle, String seat) { }
}
