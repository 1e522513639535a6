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
import vehicleframework.bridge.Values.Vec;

/** What the shim reports; the core's {@code protocol} package describes each record. */
public sealed interface Event {
    /** How things stand. A new core is told afresh, so these are not carried over to it. */
    sealed interface State extends Event { }

    /** Something that a player asked for. Carried over to a new core, and refused when the queue is full. */
    sealed interface Action extends Event { }

    /** Something that has been done. Carried over to a new core, and never refused. */
    sealed interface Outcome extends Event { }

    /** Another plugin's. The shim repeats it to each new core until one has answered. */
    sealed interface Call extends State {
        UUID call();
    }

    record WorldLoaded(String world, int minY, int maxY, List<Double> border) implements State { }

    record WorldUnloaded(String world) implements State { }

    record BlockState(int number, String name, List<List<Double>> boxes) implements State { }

    record SectionRead(String world, Cell section, String cells) implements State { }

    record BlockChanged(String world, Cell block, int state) implements State { }

    record ChunkUnloaded(String world, Column chunk) implements State { }

    record PlayerSeen(UUID player, String name, Place place, String locale) implements State { }

    record ReceiptsFound(UUID player, List<String> transfers) implements State { }

    record PlayerLeft(UUID player) implements State { }

    record KeysChanged(UUID player, int held, int tapped) implements State { }

    record ViewChanged(UUID player, float yaw, float pitch) implements State { }

    record Shown(UUID vehicle) implements State { }

    record ShowRefused(UUID vehicle) implements State { }

    record BodyLost(UUID vehicle) implements State { }

    record ModelAttached(UUID vehicle, List<ModelBone> bones, Map<String, String> animations) implements State { }

    record BonesLocated(Map<String, Vec> places) implements State { }

    record Measured(UUID player, int entities, double shimMs, double worstShimMs, double answerMs) implements State { }

    record Examined(Map<String, String> versions, Place spawn, long tick, double timeMs) implements State { }

    record SeatTried(String means) implements State { }

    record Mounted(UUID player, UUID vehicle, String seat) implements State { }

    record MountRefused(UUID player, UUID vehicle, String seat) implements State { }

    record Dismounted(UUID player, boolean teleportRefused) implements State { }

    record CreaturesMoved(List<Integer> gone, List<Creature> creatures, String places) implements State { }

    record MobHeld(UUID vehicle, Mob mob) implements State { }

    record MobLost(UUID vehicle, UUID creature, boolean forGood) implements State { }

    record Arrow(double speed, double damage, int power, boolean critical) { }

    record MissileFlew(UUID missile, String world, Vec start, Vec end, String kind, Arrow arrow, UUID attacker)
            implements State { }

    record Exploded(String world, Vec position, double power, String cause, UUID attacker) implements State { }

    record BlocksBlown(String world, Vec source, List<Cell> cells, List<Double> resistances, String cause,
            UUID attacker) implements State { }

    record GroundAnswered(String question, Vec refused) implements State { }

    record RailChunkChanged(String world, Column chunk, boolean loaded) implements State { }

    record Resume(Map<String, String> kept, Map<UUID, Pose> poses, List<Rider> riders) implements State { }

    record Listening(List<String> topics) implements State { }

    record SpawnCalled(UUID call, String type, Place place, UUID owner, String ownerName) implements Call { }

    record FindCalled(UUID call, UUID vehicle) implements Call { }

    record ListCalled(UUID call, UUID owner) implements Call { }

    record DisownCalled(UUID call, UUID vehicle) implements Call { }

    record WearCalled(UUID call, UUID vehicle, double fraction, double floor) implements Call { }

    record AnswerHeld(UUID call) implements Call { }

    record PluginsAllowed(String topic, UUID player, String purpose) implements Action { }

    record ButtonPressed(UUID player, String button) implements Action { }

    record ItemUsed(UUID player, Item item, Place place, List<String> permissions) implements Action { }

    record CommandTyped(UUID player, String command, List<String> arguments, List<String> permissions, Place place,
            List<Item> hands) implements Action { }

    record VehicleClicked(UUID player, UUID vehicle, Item item, List<String> permissions, List<String> tags,
            boolean sneaking, List<Mob> led) implements Action { }

    record MenuClicked(UUID player, String action, List<String> permissions, List<String> tags) implements Action { }

    record TextTyped(UUID player, String purpose, String text, List<String> permissions) implements Action { }

    record MobPicked(UUID player, String purpose, Mob mob, List<String> permissions) implements Action { }

    record VehicleStruck(UUID vehicle, UUID attacker, double attack, double charge, int sharpness, boolean falling)
            implements Action { }

    record TrackClicked(UUID player, boolean left, Item item, String world, Vec eye, float yaw, float pitch, Vec ground,
            boolean creative, int stock, List<String> permissions) implements Action { }

    record ItemTaken(String transfer, UUID player, String purpose, Item item, boolean taken) implements Outcome { }

    record StockTaken(UUID player, String purpose, Item item, int amount) implements Outcome { }

    record CargoChanged(UUID vehicle, String container, Map<Integer, String> stacks) implements Outcome { }

    record HeapChanged(Heap heap) implements Outcome { }

    record ItemsMoved(String transfer, UUID player, List<Move> moves) implements Outcome { }

    record PlayerSaved(UUID player, List<String> transfers) implements Outcome { }

    record CargoTaken(UUID vehicle, String container, UUID taker, Integer slot, String before, String after)
            implements Outcome { }

    record HarmAllowed(String purpose) implements Outcome { }

    record ExplosionAllowed(boolean blockDamage, String purpose) implements Outcome { }

    record Stopping() implements Outcome { }

    record Creature(int number, UUID creature, String world, double width, double height) { }

    record Mob(UUID creature, List<String> kinds, double speed) { }

    record ModelBone(String name, String parent, Pose rest, Integer handle) { }

    record Rider(UUID player, UUID vehicle, String seat) { }
}
