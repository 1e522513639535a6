package vehicleframework.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.logging.Logger;

/** Times exchanges between the real ends of the bridge, with a server that answers at once. */
public final class BridgeBench implements AutoCloseable {
    private record Exchange(double coreMs, double shimMs, double waitMs) {
        double processorMs() {
            return coreMs + shimMs;
        }
    }

    private static final int TIMED_TICKS = 100;
    private static final int TIMES_OF_EACH_SIZE = 30;

    private final Link link = new Link(1);
    private final Gateway gateway = new Gateway(link, Logger.getGlobal());
    private final Process core;
    private final PrintStream toCore;

    private BridgeBench() throws IOException {
        core = new ProcessBuilder(".venv/bin/python", "java-shim/test/vehicleframework/bridge/timing_core.py")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        toCore = new PrintStream(core.getOutputStream(), true, UTF_8);
        toCore.println(gateway.invitation());
    }

    /** The frames of each size are as large in both directions. */
    public static void run(Recording recording, List<Integer> kilobytes, Yardstick yardstick, PrintStream out)
            throws IOException, InterruptedException {
        try (BridgeBench bench = new BridgeBench()) {
            List<Exchange> played = new ArrayList<>();
            for (Recording.Tick tick : recording.ticks()) {
                played.add(bench.time(tick.ordersFrame(), tick.events()));
            }
            List<Exchange> underLoad = played.subList(Math.max(0, played.size() - TIMED_TICKS), played.size());
            yardstick.measure();
            out.printf("A bridge exchange under load: median %s, of which the core's end takes %.2f ms%n",
                    yardstick.state(median(underLoad, Exchange::processorMs)), median(underLoad, Exchange::coreMs));
            out.println("Frames     processor ms   least wait ms  median wait ms");
            for (int size : kilobytes) {
                List<Exchange> sized = bench.timeFramesOf(size * 1024 * 3 / 4);
                out.printf(Locale.ROOT, "%-8s%15.2f %15.2f %15.2f%n", size + " KB",
                        median(sized, Exchange::processorMs),
                        sized.stream().mapToDouble(Exchange::waitMs).min().orElseThrow(),
                        median(sized, Exchange::waitMs));
            }
        }
    }

    private List<Exchange> timeFramesOf(int bytes) throws IOException, InterruptedException {
        int[][] poses = new int[bytes / PackedPoses.ROW_BYTES][];
        Arrays.setAll(poses, handle -> new int[] {handle, 0});
        String orders = Wire.orders(0, 0, 0, List.of(), poses);
        List<Event> events = List.of(new Event.WorldUnloaded("x".repeat(bytes)));
        List<Exchange> exchanges = new ArrayList<>();
        while (exchanges.size() < TIMES_OF_EACH_SIZE) {
            exchanges.add(time(orders, events));
        }
        return exchanges;
    }

    private Exchange time(String orders, List<Event> events) throws IOException, InterruptedException {
        long before = otherThreadsNanos();
        toCore.println(orders);
        while (link.collectOrders().isEmpty()) {
            if (!core.isAlive()) {
                throw new IOException("The timing core has ended");
            }
            link.catchesUpWithin(Duration.ofSeconds(1));
        }
        link.handOver(events);
        double[] ms = Arrays.stream(core.inputReader().readLine().split(" ")).mapToDouble(Double::valueOf).toArray();
        return new Exchange(ms[0], (otherThreadsNanos() - before) / 1e6, ms[1]);
    }

    private static double median(List<Exchange> exchanges, ToDoubleFunction<Exchange> measure) {
        return exchanges.stream().mapToDouble(measure).sorted().toArray()[exchanges.size() / 2];
    }

    private static long otherThreadsNanos() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return Arrays.stream(threads.getAllThreadIds())
                .filter(id -> id != Thread.currentThread().threadId())
                .map(threads::getThreadCpuTime)
                .sum();
    }

    @Override
    public void close() {
        core.destroy();
        link.close();
        gateway.close();
    }
}
