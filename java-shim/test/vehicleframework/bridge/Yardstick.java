package vehicleframework.bridge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;

/** States times beside the milliseconds that a script prints, as {@code vf bench --yardstick} does. */
public final class Yardstick {
    private static final String ON_THE_PROCESSOR_CLOCK = "import runpy, sys, time; "
            + "time.perf_counter = time.thread_time; print(runpy.run_path(sys.argv[1])['measure']())";

    private final String script;
    private double unitMs;

    /** An empty path is no script, and then times are in milliseconds alone. */
    public Yardstick(String script) {
        this.script = script;
    }

    /** Call just after the work that is to be stated. */
    public void measure() {
        if (!script.isEmpty()) {
            try {
                Process python = new ProcessBuilder(".venv/bin/python", "-c", ON_THE_PROCESSOR_CLOCK, script)
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
                unitMs = Double.parseDouble(python.inputReader().readLine());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public String state(double ms) {
        String time = String.format(Locale.ROOT, "%.2f ms", ms);
        return script.isEmpty() ? time : String.format(Locale.ROOT, "%s (%.2f Y of %.1f)", time, ms / unitMs, unitMs);
    }
}
