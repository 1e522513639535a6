package vehicleframework.stories;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import vehicleframework.testserver.DroppedItem;
import vehicleframework.testserver.TestItem;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestWorld;

/** Every vehicle and item, wherever it is. Fuel, rounds, engines and track count as the items that they were. */
final class Census {
    static final String TANKS = "tank";
    static final String CARTS = "horse_cart";
    static final String LOCOMOTIVES = "locomotive";
    static final String COAL_CARS = "coal_car";
    static final String TANK_ITEM = "minecart";
    static final String FUEL = "blaze_powder";
    static final String SHELL = "flint";
    static final String ENGINE = "piston";
    static final String COAL = "coal";
    static final String RAIL = "rail";
    static final String TRAINS = "coupled train on its track";
    private static final int FUEL_PER_ITEM = 100;
    private static final int COAL_PER_ITEM = 60;
    private static final Gson GSON = new Gson();
    /** With SQLite alone, so that no fault of the plugin's can hide itself. */
    private static final String DUMP = """
            import glob, json, sqlite3, sys
            database = sqlite3.connect(sys.argv[1] + "/vehicles.db")
            database.execute("BEGIN")
            rows = database.execute("SELECT uuid, type_id, state FROM vehicles").fetchall()
            texts = database.execute("SELECT text FROM vehicle_notes WHERE id NOT LIKE 'seat:%'")
            notes = [json.loads(text) for text, in texts]
            edits, = database.execute("SELECT count(*) FROM vehicle_notes WHERE subject = 'track'").fetchone()
            tracks = [] if edits else [json.load(open(file)) for file in glob.glob(sys.argv[1] + "/tracks/*/*.json")]
            print(json.dumps({
                "placed": [{"id": id, "type": kind, **json.loads(state)} for id, kind, state in rows],
                "carried": [{"type": note["type_id"], **note["state"]} for note in notes if "state" in note],
                "spilt": [stack for note in notes if "stacks" in note for stack in note["stacks"]],
                "unfinished": edits + sum(isinstance(note, list) for note in notes),
                "tracks": [track["id"] for track in tracks],
                "rails": sum(not segment["broken"] for track in tracks for segment in track["segments"]),
            }))
            """;

    private record Load(int rounds) { }

    private record Stack(String material, int amount) { }

    private record Train(String ahead, String behind, Object berth) { }

    private record Vehicle(String id, String type, double fuel, String engine, Map<String, Load> loads,
            Map<String, Map<String, String>> cargo, Train train) { }

    private record Database(List<Vehicle> placed, List<Vehicle> carried, List<String> spilt, int unfinished,
            List<String> tracks, int rails) { }

    private final Map<String, Integer> counts = new TreeMap<>();
    private final Database database;
    private int shown;

    Census(PluginFolder files, TestWorld world, List<TestPlayer> players) {
        String data = files.root().resolve("data").toString();
        database = GSON.fromJson(Programs.run(Programs.installed("python"), "-S", "-c", DUMP, data), Database.class);
        database.placed().forEach(this::count);
        database.carried().forEach(this::count);
        add(RAIL, database.rails());
        database.spilt().stream().map(Census::read).forEach(this::count);
        players.forEach(player -> player.inventory().items().values().forEach(this::count));
        for (DroppedItem item : world.entities(DroppedItem.class)) {
            if (item.isPersistent()) {
                count(item.stack());
            } else {
                shown += item.stack().getAmount();
            }
        }
    }

    int of(String kind) {
        return counts.getOrDefault(kind, 0);
    }

    /** Those of which play neither makes nor destroys any. */
    Map<String, Integer> items() {
        Map<String, Integer> items = new TreeMap<>(counts);
        items.keySet().removeAll(List.of(TANKS, CARTS, TANK_ITEM));
        items.values().removeIf(amount -> amount == 0);
        return items;
    }

    int carried() {
        return database.carried().size();
    }

    /** As the database has it. */
    int spilt() {
        return database.spilt().stream().map(Census::read).mapToInt(Stack::amount).sum();
    }

    /** Of that, what players can see. */
    int shown() {
        return shown;
    }

    int loadedGuns() {
        return database.placed().stream().mapToInt(vehicle -> vehicle.loads().size()).sum();
    }

    List<String> tracks() {
        return database.tracks();
    }

    /** The pieces of coal that have gone into fireboxes. */
    int stoked() {
        return database.placed().stream().mapToInt(Census::coalIn).sum();
    }

    boolean isSettled() {
        return database.unfinished() == 0;
    }

    private void count(Vehicle vehicle) {
        add(vehicle.type(), 1);
        add(FUEL, vehicle.type().equals(TANKS) ? (int) Math.round(vehicle.fuel() / FUEL_PER_ITEM) : 0);
        add(COAL, coalIn(vehicle));
        add(TRAINS, (int) database.placed().stream().filter(car -> areCoupled(vehicle, car)).count());
        add(ENGINE, vehicle.engine() == null ? 0 : 1);
        vehicle.loads().values().forEach(load -> add(SHELL, load.rounds()));
        vehicle.cargo().values().forEach(stacks -> stacks.values().stream().map(Census::read).forEach(this::count));
    }

    private void count(TestItem item) {
        add(item.material(), item.getAmount());
    }

    private void count(Stack stack) {
        add(stack.material(), stack.amount());
    }

    private static int coalIn(Vehicle vehicle) {
        return vehicle.type().equals(LOCOMOTIVES) ? (int) Math.round(vehicle.fuel() / COAL_PER_ITEM) : 0;
    }

    private static boolean areCoupled(Vehicle ahead, Vehicle behind) {
        return ahead.train() != null && behind.train() != null && ahead.train().berth() != null
                && behind.id().equals(ahead.train().behind()) && ahead.id().equals(behind.train().ahead());
    }

    private static Stack read(String text) {
        if (text.startsWith("item:")) {
            return new Stack(GSON.fromJson(text.substring("item:".length()), Stack.class).material(), 1);
        }
        byte[] json = Base64.getDecoder().decode(text.substring(text.indexOf(':') + 1));
        return GSON.fromJson(new String(json, UTF_8), Stack.class);
    }

    private void add(String kind, int amount) {
        counts.merge(kind, amount, Integer::sum);
    }
}
