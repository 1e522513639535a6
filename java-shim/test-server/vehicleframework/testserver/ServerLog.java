package vehicleframework.testserver;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;

/** The plugin's log, and every fault that the server has noticed. */
public final class ServerLog extends Handler {
    private final List<LogRecord> records = new CopyOnWriteArrayList<>();
    private final List<String> expected = new CopyOnWriteArrayList<>();
    private final Queue<AssertionError> faults = new ConcurrentLinkedQueue<>();

    /** Lets pass each SEVERE entry that contains this text. Any other fails the test. */
    public void expectSevere(String text) {
        expected.add(text);
    }

    public List<String> lines() {
        return records.stream().map(entry -> entry.getLevel() + " " + entry.getMessage()).toList();
    }

    public List<String> warnings() {
        return records.stream().filter(entry -> entry.getLevel() == Level.WARNING).map(LogRecord::getMessage).toList();
    }

    @Override
    public void publish(LogRecord entry) {
        records.add(entry);
        if (entry.getLevel() == Level.SEVERE && expected.stream().noneMatch(entry.getMessage()::contains)) {
            faults.add(new AssertionError("The plugin logged: " + entry.getMessage(), entry.getThrown()));
        }
    }

    @Override
    public void flush() {
    }

    @Override
    public void close() {
    }

    /** An exception to throw at the plugin, which fails the test even if the plugin catches it. */
    IllegalStateException fault(String what) {
        IllegalStateException fault = new IllegalStateException(what);
        faults.add(new AssertionError(what, fault));
        return fault;
    }

    void throwFirstFault() {
        AssertionError first = faults.peek();
        faults.clear();
        if (first != null) {
            throw first;
        }
    }
}
