package vehicleframework.bridge;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Keeps each entry as its level, a space and its message. */
final class RecordingLog extends Logger {
    final List<String> lines = new CopyOnWriteArrayList<>();

    RecordingLog() {
        super(null, null);
    }

    @Override
    public void log(LogRecord entry) {
        lines.add(entry.getLevel().getName() + " " + entry.getMessage());
    }

    List<String> containing(String text) {
        return lines.stream().filter(line -> line.contains(text)).toList();
    }
}
