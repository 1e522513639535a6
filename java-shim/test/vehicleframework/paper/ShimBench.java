package vehicleframework.paper;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.bukkit.event.block.BlockPhysicsEvent;
import vehicleframework.bridge.BridgeBench;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Recording;
import vehicleframework.bridge.Replay;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.bridge.Yardstick;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestServer;
import vehicleframework.testserver.TestWorld;
import vehicleframework.testserver.Version;

/** {@code make bench}: plays a recording of {@code vf bench} to the shim in the test server, and to the bridge. */
public final class ShimBench implements AutoCloseable {
    private static final int TIMED_TICKS = 100;
    private static final int IDLE_TICKS = 40;

    private final Replay core = new Replay();
    private final TestServer server;
    private final Map<UUID, TestPlayer> players = new HashMap<>();
    private final PrintStream out;
    private long shimNanos;
    private long broadcastNanos;

    private ShimBench(Path folder, PrintStream out) {
        this.out = out;
        server = new TestServer(folder, Version.PAPER_1_21_4).start(() -> new VehicleFrameworkPlugin() {
            @Override
            protected Core startCore() {
                return core;
            }

            @Override
            public void onEnable() {
                getServer().getScheduler().runTaskTimer(this, () -> shimNanos = -processorNanos(), 1, 1);
                super.onEnable();
                getServer().getScheduler().runTaskTimer(this, ShimBench.this::endShimTick, 1, 1);
            }
        });
    }

    /** Takes the recording, beside which the test server gets its folder, and the yardstick's script. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path file = Path.of(arguments[0]);
        Recording recording = Recording.read(file);
        Yardstick yardstick = new Yardstick(arguments[1]);
        BridgeBench.run(recording, List.of(1, 4, 8, 16, 32, 64, 256, 1024), yardstick, System.out);
        run(recording, file.resolveSibling("server"), yardstick, System.out);
    }

    static void run(Recording recording, Path folder, Yardstick yardstick, PrintStream out) {
        try (ShimBench bench = new ShimBench(folder, out)) {
            bench.park(recording.showroom().answer().orders());
        }
        try (ShimBench bench = new ShimBench(folder, out)) {
            bench.replay(recording.ticks(), yardstick);
        }
    }

    private void endShimTick() {
        shimNanos += processorNanos();
        broadcastNanos = -processorNanos();
        server.world().sendBroadcasts();
        broadcastNanos += processorNanos();
    }

    /** Each {@code Show} follows a {@code Keep} whose key is its type. */
    private void park(List<Order> showroom) {
        server.join("Steve");
        server.tick(IDLE_TICKS);
        int withNone = total(server.calls().during(() -> server.tick(IDLE_TICKS)));
        out.printf("%nEntities%n");
        for (Order order : showroom) {
            int before = server.world().entities().size();
            core.order(order);
            server.tick();
            out.print(order instanceof Order.Keep type
                    ? String.format("  %-16s", type.key())
                    : server.world().entities().size() - before + System.lineSeparator());
        }
        int withAll = total(server.calls().during(() -> server.tick(IDLE_TICKS)));
        out.printf("Server calls for all of these, parked for %d ticks: %d%n", IDLE_TICKS, withAll - withNone);
    }

    /** Each frame is decoded a tick early, since on a server it is not in the main thread's caches either. */
    private void replay(List<Recording.Tick> ticks, Yardstick yardstick) {
        server.world().chunks().setViewDistance(2);
        int firstTimed = Math.max(0, ticks.size() - TIMED_TICKS);
        long vehicles = 0;
        long sections = 0;
        List<Double> times = new ArrayList<>();
        List<Double> broadcasts = new ArrayList<>();
        Map<String, Integer> calls = new TreeMap<>();
        Recording.Answer next = ticks.getFirst().answer();
        for (int number = 0; number < ticks.size(); number++) {
            ticks.get(number).events().forEach(this::enact);
            core.play(next);
            next = ticks.get((number + 1) % ticks.size()).answer();
            Map<String, Integer> made = server.calls().during(server::tick);
            vehicles += heard(Event.Shown.class);
            players.values().forEach(player -> server.world().bodyOf(player).particles().clear());
            if (number >= firstTimed) {
                sections += heard(Event.SectionRead.class);
                times.add(shimNanos / 1e6);
                broadcasts.add(broadcastNanos / 1e6);
                made.forEach((method, count) -> calls.merge(method, count, Integer::sum));
            }
        }
        yardstick.measure();
        long seated = players.values().stream().filter(player -> player.seat().isPresent()).count();
        out.printf("%nThe shim, with %d vehicles, %d riders and %d entities%n", vehicles, seated,
                server.world().entities().size());
        out.printf("Main thread: median %s, worst %s%n", yardstick.state(median(times)),
                yardstick.state(Collections.max(times)));
        out.printf("Not in that, the test server hands sounds and particles to each player in reach: %s%n",
                yardstick.state(median(broadcasts)));
        out.printf("Sections that it sends, a tick: %d%n", sections / times.size());
        report(calls, vehicles * times.size());
    }

    private void report(Map<String, Integer> calls, double vehicleTicks) {
        out.printf(Locale.ROOT, "Server calls for each moving vehicle and tick: %.1f%n", total(calls) / vehicleTicks);
        calls.entrySet().stream()
                .filter(each -> each.getValue() > vehicleTicks / 10)
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .forEach(each ->
                        out.printf(Locale.ROOT, "  %-24s%6.1f%n", each.getKey(), each.getValue() / vehicleTicks));
    }

    /** Has the players do what the recorded core heard of. */
    private void enact(Event event) {
        switch (event) {
            case Event.PlayerSeen seen when !players.containsKey(seen.player()) -> join(seen);
            case Event.Mounted on ->
                    core.order(new Order.Mount(on.player(), on.vehicle(), on.seat(), new Vec(0, 1, 0), null));
            case Event.KeysChanged keys -> players.get(keys.player()).hold(Arrays.stream(Key.values())
                    .filter(key -> (keys.held() >> key.ordinal() & 1) == 1)
                    .toArray(Key[]::new));
            case Event.ViewChanged view -> players.get(view.player()).look(view.yaw(), view.pitch());
            case Event.ButtonPressed pressed -> players.get(pressed.player()).leftClick();
            case Event.BlockChanged changed -> change(changed.block());
            default -> { }
        }
    }

    /** A test player's id is their name's hash code, and that of one character is its number. */
    private void join(Event.PlayerSeen seen) {
        TestPlayer player = server.join(Character.toString((int) seen.player().getLeastSignificantBits()));
        Vec at = seen.place().position();
        player.walkTo(at.x(), at.y(), at.z());
        players.put(seen.player(), player);
    }

    private long heard(Class<? extends Event> kind) {
        return core.heard().stream().filter(kind::isInstance).count();
    }

    private void change(Cell at) {
        TestWorld world = server.world();
        server.otherPlugin().raise(new BlockPhysicsEvent(world.getBlockAt(at.x(), at.y(), at.z())));
        world.setBlock(at.x(), at.y(), at.z(), world.blockAt(at.x(), at.y(), at.z()).contains("air") ? "stone" : "air");
    }

    private static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }

    private static int total(Map<String, Integer> calls) {
        return calls.values().stream().mapToInt(Integer::intValue).sum();
    }

    private static long processorNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    /** Thousands of players would take long to quit, and nothing of them is kept. */
    @Override
    public void close() {
        server.disablePlugin();
    }
}
