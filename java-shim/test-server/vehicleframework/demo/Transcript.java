package vehicleframework.demo;

import java.io.PrintStream;
import java.util.Locale;
import vehicleframework.testserver.Screen;

/** What the demo prints. A line behind a bar is on the player's screen; the others tell what is done and measured. */
final class Transcript {
    private static final int WIDTH = 100;

    private final PrintStream out;

    Transcript(PrintStream out) {
        this.out = out;
    }

    void chapter(String title) {
        out.println("\n" + title);
    }

    void tell(String format, Object... arguments) {
        print("  ", "  ", String.format(Locale.ROOT, format, arguments));
    }

    void typed(String command) {
        out.println("  > " + command);
    }

    void chat(String line) {
        shown("chat", line);
    }

    void shown(String where, String text) {
        print(String.format("  %6s │ ", where), " ".repeat(9) + "│   ", Screen.plain(text));
    }

    private void print(String margin, String nextMargin, String text) {
        int room = WIDTH - margin.length();
        int end = text.length() > room ? text.lastIndexOf(' ', room) : -1;
        out.println(margin + (end > 0 ? text.substring(0, end) : text));
        if (end > 0) {
            print(nextMargin, nextMargin, text.substring(end + 1));
        }
    }
}
