package vehicleframework.bridge;

import java.util.Map;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Logs the core's output. A line that names no level, as in a traceback, has that of the line before. */
final class CoreLog implements Consumer<String> {
    private static final Map<String, Level> LEVELS =
            Map.of("INFO ", Level.INFO, "WARNING ", Level.WARNING, "ERROR ", Level.SEVERE);

    private final Logger log;
    private Level level = Level.SEVERE;

    CoreLog(Logger log) {
        this.log = log;
    }

    @Override
    public void accept(String line) {
        String prefix = line.substring(0, line.indexOf(' ') + 1);
        level = LEVELS.getOrDefault(prefix, level);
        log.log(level, LEVELS.containsKey(prefix) ? line.substring(prefix.length()) : line);
    }
}
