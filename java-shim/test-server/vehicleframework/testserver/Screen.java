package vehicleframework.testserver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a player has been shown. Text keeps its {@code §} codes; {@link #plain} strips them. */
public final class Screen {
    public record Sidebar(String title, List<String> lines, boolean showsNumbers) {
        /** Whether any line, without its codes, contains the text. */
        public boolean contains(String text) {
            return lines.stream().anyMatch(line -> plain(line).contains(text));
        }
    }

    final Set<TestBossBar> bars = new LinkedHashSet<>();
    final Map<TestBlock, Materials.State> sentBlocks = new HashMap<>();
    final List<String> chat = new ArrayList<>();
    final List<String> sounds = new ArrayList<>();
    String actionBar = "";
    String subtitle = "";
    Window window;
    TestScoreboard board;
    boolean drifted;

    Screen() {
    }

    public static String plain(String text) {
        return text.replaceAll("§.", "");
    }

    public List<String> chat() {
        return List.copyOf(chat);
    }

    /** Whether any line of chat, without its codes, contains the text. */
    public boolean chatContains(String text) {
        return chat.stream().anyMatch(line -> plain(line).contains(text));
    }

    public String actionBar() {
        return actionBar;
    }

    public String subtitle() {
        return subtitle;
    }

    public Optional<TestInventory> menu() {
        return Optional.ofNullable(window).map(Window::chest);
    }

    public Optional<Sidebar> sidebar() {
        return board.sidebar();
    }

    public List<String> bossBars() {
        return bars.stream().map(bar -> bar.title).toList();
    }

    /** The blocks that only this player sees, each by its least corner: {@code minecraft:light[level=15]}. */
    public Map<Point, String> fakeBlocks() {
        Map<Point, String> fakes = new HashMap<>();
        sentBlocks.forEach((block, state) -> {
            if (!state.equals(block.state())) {
                fakes.put(new Point(block.x(), block.y(), block.z()), state.getAsString());
            }
        });
        return fakes;
    }

    public List<String> sounds() {
        return List.copyOf(sounds);
    }

    /** Whether they were ever carried by a teleport that, on this version, draws a rider off the seat. */
    public boolean hasDrifted() {
        return drifted;
    }
}
