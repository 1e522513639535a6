package vehicleframework.bridge;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Heap;
import vehicleframework.bridge.Values.Item;
import vehicleframework.bridge.Values.Move;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;

/** What the core tells the shim to do; the core's {@code protocol} package describes each record. */
public sealed interface Order {
    /** Those that concern what lives and happens around vehicles. */
    sealed interface ForSurroundings extends Order { }

    /** Those that concern shots in flight, and what they leave behind. */
    sealed interface ForGunnery extends ForSurroundings { }

    /** Those that are carried out even at shutdown: they hand over what the core has written off. */
    sealed interface Owed extends Order { }

    /** Those that concern how a shown vehicle is drawn. */
    sealed interface ForBody extends Order {
        UUID vehicle();
    }

    /** Those that concern railway track. */
    sealed interface ForTrack extends Order { }

    /** Those that concern other plugins' listeners and calls. */
    sealed interface ForApi extends Order { }

    /** Those that answer another plugin's call. */
    sealed interface Reply extends ForApi, Owed {
        UUID call();
    }

    record Publish(List<String> permissions, List<Completion> completions, Map<String, Map<String, String>> messages,
            List<String> riderImmunities, double riderDamageShare, double riderDamageCap, List<String> missiles)
            implements Order { }

    record GrantByDefault(List<String> permissions) implements Order { }

    record Halt(String reason) implements Order { }

    record Keep(String key, String record) implements Order { }

    record Watch(String world, List<Cell> sections) implements Order { }

    record Unwatch(String world, List<Cell> sections) implements Order { }

    record HoldChunks(String world, List<Column> chunks) implements Order { }

    record ReleaseChunks(String world, List<Column> chunks) implements Order { }

    record Show(UUID vehicle, int handle, String world, Pose pose, List<Block> blocks, List<Hitbox> hitboxes,
            List<Joint> joints, EngineModel model) implements Order {
        /** One that only display entities draw. */
        public Show(UUID vehicle, int handle, String world, Pose pose, List<Block> blocks, List<Hitbox> hitboxes,
                List<Joint> joints) {
            this(vehicle, handle, world, pose, blocks, hitboxes, joints, null);
        }
    }

    record ShowShotModel(UUID shot, EngineModel model, ShowProjectile item) implements Order { }

    record AnimateModel(UUID vehicle, String animation, boolean playing) implements ForBody { }

    record FreezeBone(UUID vehicle, String bone, boolean frozen) implements ForBody { }

    record LocateBones(UUID vehicle) implements ForBody { }

    record Examine(List<String> plugins) implements Order { }

    record Measure(UUID player) implements Order { }

    record TrySeat(Place place) implements Order { }

    record Hide(UUID vehicle) implements Order { }

    record Mount(UUID player, UUID vehicle, String seat, Vec offset, Double reach) implements Order { }

    record Capture(UUID player, List<Integer> hotbar, boolean view, boolean aloft) implements Order { }

    record Dismount(UUID player, Vec position, boolean cushioned) implements Order { }

    record Tell(UUID player, String text) implements Order { }

    record ActionBar(UUID player, String text) implements Order { }

    record Subtitle(UUID player, String text, int ticks) implements Order { }

    record OpenMenu(UUID player, String title, int rows, List<Button> buttons, boolean onlyIfOpen) implements Order { }

    record CloseMenu(UUID player) implements Order { }

    record PlaySound(Place place, String sound, float volume, float pitch, UUID listener) implements Order { }

    record GiveItem(UUID player, Item item, int amount) implements Owed { }

    record TakeItem(String transfer, UUID player, String purpose, Item item) implements Order { }

    record TakeStock(String transfer, UUID player, String purpose, List<Item> choices, int amount)
            implements Order { }

    record MoveItems(UUID player, Map<String, List<Move>> transfers, List<String> undo) implements Order { }

    record SavePlayer(UUID player, List<String> transfers) implements Order { }

    record SetLights(UUID vehicle, String world, List<Cell> cells) implements Order { }

    record Hud(UUID player, String title, List<String> lines, String summary) implements Order { }

    record AskText(UUID player, String purpose, int ticks) implements Order { }

    record Teleport(UUID player, Place place) implements Order { }

    record OpenCargo(UUID player, UUID vehicle, String container, String title, int size, List<Item> allowed,
            Map<Integer, String> stacks) implements Order { }

    record TakeCargo(UUID vehicle, String container, UUID taker, Item item, Map<Integer, String> stacks)
            implements Order { }

    record CloseCargo(UUID vehicle, UUID player) implements Owed { }

    record SpillCargo(String heap, UUID vehicle, Place place, Map<String, Map<Integer, String>> containers)
            implements Order { }

    record DropHeap(Heap heap) implements Order { }

    record SetDeck(UUID vehicle, String world, List<Cube> cubes) implements ForSurroundings { }

    record Spray(String world, List<Vec> positions, String particle, Vec velocity, double spread, int count,
            UUID viewer) implements ForSurroundings { }

    record WatchCreatures(String world, List<Column> chunks) implements ForSurroundings { }

    record UnwatchCreatures(String world, List<Column> chunks) implements ForSurroundings { }

    record PickMob(UUID player, String purpose, int ticks) implements ForSurroundings { }

    record HoldMob(UUID creature, UUID vehicle, Vec offset, double reach) implements ForSurroundings { }

    record ReleaseMob(UUID creature, Vec position) implements ForSurroundings { }

    record StopMissile(UUID missile, Vec position) implements ForSurroundings { }

    record HarmVehicle(String world, Vec position, String cause, UUID attacker, String purpose)
            implements ForSurroundings { }

    record HarmCreature(UUID creature, double amount, String cause, UUID attacker, Vec push)
            implements ForSurroundings { }

    record BreakBlock(UUID player, String world, Cell cell, String block) implements ForSurroundings { }

    record ShowProjectile(int handle, String world, Pose pose, String material, int modelData, float scale)
            implements ForGunnery { }

    record HideProjectile(int handle) implements ForGunnery { }

    record Dig(Place place, UUID attacker, List<CraterBlock> blocks, List<String> badGround) implements ForGunnery { }

    record Ignite(Place place, UUID attacker, List<Cell> cells) implements ForGunnery { }

    record SpreadCloud(Place place, UUID attacker, float radius, int ticks, List<Integer> colour, String effect,
            int amplifier, int effectTicks) implements ForGunnery { }

    record SetTrackTools(Item layer, List<Item> others, Item cost) implements ForTrack { }

    record AskGround(String question, String world, List<Vec> positions, String cause, UUID attacker)
            implements ForTrack { }

    record WatchRails(String world, List<Column> chunks) implements ForTrack { }

    record DrawRails(String world, Column chunk, List<RailPiece> pieces, List<Cell> keepOut, int headroom)
            implements ForTrack { }

    record Scatter(String world, Vec position, String particle, String block, int count, double width, double speed)
            implements ForTrack { }

    record SwingArm(UUID player) implements ForTrack { }

    record TellSpawn(Snapshot vehicle) implements ForApi { }

    record TellRemoval(Snapshot vehicle, String reason) implements ForApi { }

    record TellDeparture(Snapshot vehicle, UUID player, String seat, String reason) implements ForApi { }

    record AskPlugins(String topic, Snapshot vehicle, UUID player, List<String> details, String purpose)
            implements ForApi { }

    record AskToMount(Mount mount, Snapshot vehicle, boolean forced) implements ForApi { }

    record AskToExplode(Place place, UUID attacker, boolean blockDamage, String purpose) implements ForApi { }

    record AnswerCall(UUID call, List<Snapshot> vehicles) implements Reply { }

    record HoldAnswer(UUID call, Snapshot vehicle) implements Reply { }

    record ReleaseAnswer(UUID call) implements Reply { }

    record FailCall(UUID call, String reason, String message) implements Reply { }

    record Snapshot(UUID id, String type, String name, UUID owner, String ownerName, Place place, double fuel,
            Map<String, Double> health, Map<String, UUID> riders, boolean loaded) { }

    record RailPiece(Vec position, Rotation attitude, Item item, List<RailBox> boxes, int turnTicks) { }

    record RailBox(String block, Vec corner, Vec size) { }

    record CraterBlock(Cell cell, String block, double resistance, String debris, Vec velocity, boolean settles) { }

    record Joint(int handle, String bone, Pose pose, List<Integer> blocks, List<String> seats) { }

    record EngineModel(List<String> names, List<String> bones) { }

    record Cube(Vec position, double side) { }

    record Completion(List<String> words, List<String> options, List<String> permissions) { }

    record Block(String block, Vec corner, Vec size, Rotation rotation) { }

    record Hitbox(Vec offset, float width, float height) { }

    record Button(int slot, Item item, String action) { }
}
