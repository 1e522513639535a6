package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.DroppedItem;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.TestItem;
import vehicleframework.testserver.TestPlayer;

/** Kills the server, the core or both in the midst of busy play, and counts everything after each restart. */
class KillTest extends Story {
    private static final Map<String, Integer> KIT =
            Map.of(Census.FUEL, 64, Census.SHELL, 16, "paper", 16, "diamond", 64, "emerald", 40, Busybody.AXE, 1,
                    Census.COAL, 24, Census.RAIL, 64, Navvy.LAYER, 1, Navvy.REMOVER, 1);
    /** How the answer to each deed begins. */
    private static final List<String> ANSWERS = List.of("Gave", "Spawned Sherman", "Spawned Horse Cart", "Picked up",
            "Petrol:", "Installed", "The standard engine", "Stamped", "Removed", "Laid", "Mended");
    private static final String RELOADED = "Guns loaded";
    private static final String STOKED = "Coal stoked";
    private static final String SPILT = "Items spilt";
    private static final int KILLS_BETWEEN_TIDYINGS = 5;
    private static final int LATEST_MOMENT_NANOS = 4_000_000;

    /** The last is both, and the database is ruined too. */
    private enum Victim { CORE, SERVER, BOTH, DATABASE }

    private final Map<Victim, Integer> kills = new TreeMap<>();
    private final Map<String, Integer> deeds = new TreeMap<>();
    private Random random;
    private List<Busybody> crowd;
    private Victim lastVictim;

    @Test
    void twentyKillsLoseAndDuplicateNothing() throws IOException {
        play(20, 1, progress -> { });
    }

    /** The number of kills, and the seed. A failed run leaves its folder. */
    public static void main(String[] arguments) throws IOException {
        KillTest test = new KillTest();
        test.folder = Files.createTempDirectory("vehicleframework-kills");
        System.out.println("Seed " + arguments[1] + " plays in " + test.folder);
        try {
            test.play(Integer.parseInt(arguments[0]), Long.parseLong(arguments[1]), System.out::println);
        } finally {
            test.stop();
        }
        Programs.run("rm", "-r", test.folder.toString());
        System.out.println("PASSED with seed " + arguments[1] + ": kills " + test.kills + ", deeds " + test.deeds);
    }

    private void play(int wanted, long seed, Consumer<String> progress) throws IOException {
        random = new Random(seed);
        setUp();
        Census before = null;
        for (int done = 0, tidied = -KILLS_BETWEEN_TIDYINGS; done < wanted;) {
            if (done - tidied >= KILLS_BETWEEN_TIDYINGS) {
                before = tidyUp(before == null ? List.of() : before.tracks());
                tidied = done;
            }
            int[] read = crowd.stream().mapToInt(each -> each.player.screen().chat().size()).toArray();
            crowd.forEach(each -> each.asked.clear());
            int ticks = random.nextInt(20, 120);
            do {
                bustle(ticks);
                kill();
                ticks = random.nextInt(8); // In the midst of the recovery.
            } while (++done < wanted && random.nextInt(4) == 0);
            Census after = settle();
            compare(before, after, answersSince(read), "Seed " + seed + ", kill " + done + " (" + lastVictim + ")");
            tally(RELOADED, after.loadedGuns() - before.loadedGuns());
            tally(STOKED, after.stoked() - before.stoked());
            tally(SPILT, after.spilt() - before.spilt());
            before = after;
            progress.accept("Seed " + seed + ": " + done + " kills, " + deeds);
        }
        long untried = deeds.values().stream().filter(times -> times == 0).count();
        assertTrue(untried < deeds.size() / 2, () -> "The play was not busy enough: " + deeds);
    }

    /** Carts, and tanks and slow trains that burn nothing, and no other vehicle, so that a core starts quickly. */
    private void setUp() throws IOException {
        start();
        try (Stream<Path> all = Files.list(files.root().resolve("vehicles"))) {
            String kept = ".*/(tank|horse_cart|locomotive|coal_car).yml";
            for (Path file : all.filter(each -> !each.toString().matches(kept)).toList()) {
                Files.delete(file);
            }
        }
        for (String file : List.of("vehicles/tank.yml", "vehicles/locomotive.yml")) {
            files.write(file, files.read(file)
                    .replaceAll("fuel-capacity: \\d+", "fuel-capacity: 100000")
                    .replaceAll("(start-fuel|fuel-burn-rate): \\d+", "$1: 0"));
        }
        files.edit("vehicles/locomotive.yml", "RealMaxSpeedKmh: 60", "RealMaxSpeedKmh: 10");
        files.edit("vehicles/locomotive.yml", "RealMaxReverseSpeedKmh: 25", "RealMaxReverseSpeedKmh: 10");
        type(steve, "/vf reload");
        crowd = Stream.of("Ada", "Bob", "Cy", "Di", "Ed").map(name -> new Busybody(server, name, random)).toList();
    }

    /** Fresh vehicles, track and pockets, since full tanks and loaded guns take nothing more. */
    private Census tidyUp(List<String> tracks) {
        assertLinesMatch(List.of("Vehicles removed within 60 blocks: \\d+."), type(steve, "/vf kill 60"));
        tracks.forEach(track -> assertSays("Deleted", type(steve, "/vf track delete " + track)));
        world.entities(DroppedItem.class).stream()
                .filter(item -> !item.stack().material().equals(Census.TANK_ITEM))
                .forEach(DroppedItem::remove);
        for (Busybody each : crowd) {
            TestPlayer player = each.player;
            player.inventory().items().forEach((slot, item) -> player.inventory()
                    .setItem(slot, item.material().equals(Census.TANK_ITEM) ? item : null));
            new TreeMap<>(KIT).forEach((kind, amount) -> player.inventory().addItem(TestItem.of(kind, amount)));
            type(player, "/vf engine tuned_engine");
            player.save();
        }
        for (int place = 0; place < 5; place++) {
            steve.walkTo(10 * place - 20, 64, 0);
            type(steve, "/vf spawn " + (place < 3 ? Census.TANKS : Census.CARTS));
        }
        makeUpATrain();
        steve.walkTo(0, 64, 0);
        steve.save();
        world.save();
        Census census = settle();
        assertEquals(1, census.of(Census.TRAINS));
        return census;
    }

    private void makeUpATrain() {
        steve.walkTo(44.5, 64, -19.5);
        steve.type("/vf track start");
        server.tick(2);
        steve.walkTo(44.5, 64, 20.5);
        assertSays("Laid", type(steve, "/vf track end"));
        steve.walkTo(45, 64, 0);
        Car locomotive = spawn(steve, Census.LOCOMOTIVES);
        steve.walkTo(45, 64, -6);
        Car coalCar = spawn(steve, Census.COAL_CARS);
        sneakClick(coalCar);
        assertSays("Coupled", sneakClick(locomotive));
    }

    private void bustle(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            crowd.forEach(Busybody::act);
            server.tick();
            autosave(40);
        }
    }

    /** At some moment of the core's work on a tick. The core is never killed twice in a row, which slows restarts. */
    private void kill() throws IOException {
        lastVictim = Victim.values()[random.nextInt(lastVictim == Victim.CORE ? 1 : 0, Victim.values().length)];
        kills.merge(lastVictim, 1, Integer::sum);
        ProcessHandle core = server.coreProcess().orElseThrow();
        crowd.forEach(Busybody::act);
        server.paced(true).tick();
        server.paced(false);
        autosave(2);
        LockSupport.parkNanos(random.nextInt(LATEST_MOMENT_NANOS));
        if (lastVictim != Victim.SERVER) {
            core.destroyForcibly();
        }
        if (lastVictim == Victim.CORE) {
            server.await(() -> !server.coreStatus().equals("running"));
            bustle(3);
            server.awaitCore();
            return;
        }
        if (lastVictim == Victim.DATABASE) {
            core.onExit().join();
            files.write("data/vehicles.db", "noise");
        }
        server.crashAndRestart().join("Steve");
        crowd.stream().filter(each -> random.nextBoolean()).forEach(Busybody::rest); // They join before the core runs.
        server.awaitCore();
        crowd.forEach(Busybody::rest);
    }

    private void autosave(int oneIn) {
        crowd.stream().filter(each -> random.nextInt(oneIn) == 0 && each.player.isOnline())
                .forEach(each -> each.player.save());
        if (random.nextInt(oneIn) == 0) {
            world.save();
        }
    }

    /** The answer to a command that reads the database comes after all that was asked of that before. */
    private Census settle() {
        crowd.forEach(Busybody::rest);
        for (int round = 0; round < 20; round++) {
            for (int time = 0; time < 3; time++) {
                server.tick(12);
                type(steve, "/vf list Nobody");
            }
            Census census = new Census(files, world, crowd.stream().map(each -> each.player).toList());
            if (census.isSettled()) {
                return census;
            }
        }
        throw new AssertionError("Some transfers never end");
    }

    private List<String> answersSince(int[] read) {
        List<String> answers = Stream.iterate(0, index -> index + 1).limit(crowd.size())
                .flatMap(index -> crowd.get(index).player.screen().chat().stream().skip(read[index]))
                .map(Screen::plain)
                .toList();
        ANSWERS.forEach(answer -> tally(answer, told(answers, answer)));
        return answers;
    }

    private void tally(String deed, int times) {
        deeds.merge(deed, Math.max(0, times), Integer::sum);
    }

    /** What a player was told has happened. What they asked for and got no answer to may have. */
    private void compare(Census before, Census after, List<String> answers, String when) {
        int tanks = after.of(Census.TANKS) - before.of(Census.TANKS);
        int carts = after.of(Census.CARTS) - before.of(Census.CARTS);
        int fewestCarts = told(answers, "Spawned Horse Cart") - asked(Busybody.AXE);
        int mostCarts = asked("/vf spawn " + Census.CARTS) - told(answers, "Removed");
        assertAll(when + ", asked " + crowd.stream().map(each -> each.asked).toList() + ", told " + answers,
                () -> assertEquals(before.items(), after.items()),
                () -> assertEquals(after.spilt(), after.shown(), "Spilt items on the ground"),
                () -> assertEquals(after.carried(), after.of(Census.TANK_ITEM), "Items for carried tanks"),
                () -> assertWithin(told(answers, "Gave"), asked("/vf give " + Census.TANKS), tanks, "tanks"),
                () -> assertWithin(fewestCarts, mostCarts, carts, "carts"));
    }

    private int asked(String errand) {
        return crowd.stream().mapToInt(each -> each.asked.getOrDefault(errand, 0)).sum();
    }

    private static int told(List<String> answers, String start) {
        return (int) answers.stream().filter(line -> line.startsWith(start)).count();
    }

    private static void assertWithin(int least, int most, int gained, String what) {
        assertTrue(least <= gained && gained <= most, gained + " more " + what + ", not " + least + " to " + most);
    }
}
