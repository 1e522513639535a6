package vehicleframework.testserver;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Counts the plugin's calls to the server by method name, and refuses those made off the main thread. */
public final class Calls {
    private final Thread mainThread = Thread.currentThread();
    private final Map<String, int[]> counts = new HashMap<>();
    private final ServerLog log;

    Calls(ServerLog log) {
        this.log = log;
    }

    /** The calls that are made while {@code action} runs. */
    public Map<String, Integer> during(Runnable action) {
        counts.clear();
        action.run();
        Map<String, Integer> made = new TreeMap<>();
        counts.forEach((method, count) -> made.put(method, count[0]));
        return made;
    }

    void count(String method) {
        if (!isMainThread()) {
            throw log.fault(method + " was called off the main thread, on " + Thread.currentThread().getName());
        }
        int[] count = counts.get(method);
        if (count == null) {
            counts.put(method, new int[] {1});
        } else {
            count[0]++;
        }
    }

    <T> T count(String method, T result) {
        count(method);
        return result;
    }

    boolean isMainThread() {
        return Thread.currentThread() == mainThread;
    }
}
