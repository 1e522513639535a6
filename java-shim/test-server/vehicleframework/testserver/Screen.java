package vehicleframework.testserver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a player has been shown. Text keeps its {@code §} codes; {@link #plain} strips them. */
public final class Screen {
    final List<String> chat = new ArrayList<>();
    final List<String> sounds = new ArrayList<>();
    String actionBar = "";
    Window window;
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

    public Optional<TestInventory> menu() {
        return Optional.ofNullable(window).map(Window::chest);
    }

    public List<String> sounds() {
        return List.copyOf(sounds);
    }

    /** Whether they were ever carried by a teleport that, on this version, draws a rider off the seat. */
    public boolean hasDrifted() {
        return drifted;
    }
}
