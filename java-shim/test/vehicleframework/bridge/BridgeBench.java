package vehicleframework.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.logging.Logger;

/** Times exchanges between the real ends of the bridge, with a server that answers at once. */
public final class BridgeBench implements AutoCloseable {
    private static final int POSE_BYTES = 44;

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
    public static void run(Recording.Tick underLoad, List<Integer> kilobytes, int times, PrintStream out)
            throws IOException, InterruptedException {
        try (BridgeBench bench = new BridgeBench()) {
            bench.time(underLoad.ordersFrame(), underLoad.events(), 2 * times); // The JVM compiles the bridge.
            out.println("Bridge exchange    processor ms   least wait ms  median wait ms");
            out.println("under load      " + bench.time(underLoad.ordersFrame(), underLoad.events(), times));
            for (int size : kilobytes) {
                int bytes = size * 1024 * 3 / 4;
                int[][] poses = new int[bytes / POSE_BYTES][];
                Arrays.setAll(poses, handle -> new int[] {handle, 0});
                List<Event> events = List.of(new Event.WorldUnloaded("x".repeat(bytes)));
                String figures = bench.time(Wire.orders(0, 0, 0, List.of(), poses), events, times);
                out.printf(Locale.ROOT, "%-16s%s%n", size + " KB", figures);
            }
        }
    }

    private String time(String orders, List<Event> events, int times) throws IOException, InterruptedException {
        long before = otherThreadsNanos();
        toCore.println(times + " " + orders);
        for (int done = 0; done < times; done++) {
            while (link.collectOrders().isEmpty()) {
                if (!core.isAlive()) {
                    throw new IOException("The timing core has ended");
                }
                link.catchesUpWithin(Duration.ofSeconds(1));
            }
            link.handOver(events);
        }
        double[] ms = Arrays.stream(core.inputReader().readLine().split(" ")).mapToDouble(Double::valueOf).toArray();
        double javaMs = (otherThreadsNanos() - before) / 1e6 / times;
        return String.format(Locale.ROOT, "%15.2f %15.2f %15.2f", ms[0] + javaMs, ms[1], ms[2]);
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
