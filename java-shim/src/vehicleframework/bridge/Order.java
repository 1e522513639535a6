package vehicleframework.bridge;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Item;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;

/** What the core tells the shim to do; {@code protocol/orders.py} describes each record. */
public sealed interface Order {
    record Publish(List<String> permissions, List<Completion> completions, Map<String, String> messages,
            List<String> riderImmunities) implements Order { }

    record Halt(String reason) implements Order { }

    record Keep(String key, String record) implements Order { }

    record Watch(String world, List<Cell> sections) implements Order { }

    record Unwatch(String world, List<Cell> sections) implements Order { }

    record HoldChunks(String world, List<Column> chunks) implements Order { }

    record ReleaseChunks(String world, List<Column> chunks) implements Order { }

    record Show(UUID vehicle, int handle, String world, Pose pose, List<Block> blocks, List<Hitbox> hitboxes)
            implements Order { }

    record Hide(UUID vehicle) implements Order { }

    record Mount(UUID player, UUID vehicle, String seat, Vec offset, Double reach) implements Order { }

    record Capture(UUID player, List<Integer> hotbar, boolean view, boolean aloft) implements Order { }

    record Dismount(UUID player, Vec position, boolean cushioned) implements Order { }

    record Tell(UUID player, String text) implements Order { }

    record ActionBar(UUID player, String text) implements Order { }

    record OpenMenu(UUID player, String title, int rows, List<Button> buttons) implements Order { }

    record CloseMenu(UUID player) implements Order { }

    record PlaySound(Place place, String sound, float volume, float pitch) implements Order { }

    record GiveItem(UUID player, Item item, int amount) implements Order { }

    record TakeItem(String transfer, UUID player, String purpose, Item item) implements Order { }

    record SavePlayer(UUID player) implements Order { }

    record Completion(List<String> words, List<String> options, List<String> permissions) { }

    record Block(String block, Vec corner, Vec size, Rotation rotation) { }

    record Hitbox(Vec offset, float width, float height) { }

    record Button(int slot, Item item, String action) { }
}
