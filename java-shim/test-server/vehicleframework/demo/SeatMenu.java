package vehicleframework.demo;

import static vehicleframework.demo.DemoFailure.require;

import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import vehicleframework.demo.Keybinds.Chord;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.TestInventory;
import vehicleframework.testserver.TestItem;
import vehicleframework.testserver.TestPlayer;

/** Getting in and out. */
final class SeatMenu {
    private final Client client;
    private final TestPlayer player;
    private final Phrases phrases;
    private final Transcript transcript;

    SeatMenu(Client client) {
        this.client = client;
        player = client.player();
        phrases = client.phrases();
        transcript = client.transcript();
    }

    /** Takes the driver's seat, or else any. False if there is no seat for a player. */
    boolean getIn() {
        transcript.tell("%s right-clicks it.", player.name());
        client.rightClickVehicle();
        TestInventory menu = awaitMenu("A right click did not open the seat menu.");
        transcript.shown("menu", menu.title() + ": " + menu.items().values().stream()
                .filter(this::isFreeSeat).map(TestItem::name).collect(Collectors.joining(", ")));
        menu.items().values().stream()
                .filter(item -> item.material().equals("book"))
                .forEach(book -> transcript.shown("", String.join(" · ", book.lore())));
        Optional<Integer> slot = slotOf(menu, this::isDriversSeat).or(() -> slotOf(menu, this::isFreeSeat));
        if (slot.isEmpty()) {
            player.closeMenu();
            return false;
        }
        String seat = Screen.plain(menu.items().get(slot.get()).name());
        player.clickMenu(slot.get());
        client.await(() -> player.seat().isPresent(), "A click on \"" + seat + "\" did not seat the player.");
        transcript.tell("He picks \"%s\", and is seated.", seat);
        return true;
    }

    void getOut(Keybinds keys) {
        Chord chord = keys.first("SEAT_SELECTION").orElseThrow(() -> new DemoFailure("No key opens the seat menu."));
        player.hold(chord.held().toArray(Key[]::new));
        client.server().tick();
        if (chord.label().endsWith("Left Click")) {
            player.leftClick();
        } else if (chord.label().endsWith("Right Click")) {
            client.rightClickVehicle();
        } else if (chord.label().equals("Swap")) {
            player.swapHands();
        }
        TestInventory menu = awaitMenu(chord + " did not open the seat menu.");
        player.releaseKeys();
        Optional<Integer> exit = slotOf(menu, item -> phrases.is("menu.get-out", item.name()));
        require(exit.isPresent(), "The seat menu offers no way out.");
        player.clickMenu(exit.get());
        client.await(() -> player.seat().isEmpty(), "The player could not get out.");
        transcript.tell("%s opens the menu. He picks \"%s\", and is out.", chord, phrases.text("menu.get-out"));
    }

    String title() {
        client.rightClickVehicle();
        String title = awaitMenu("A right click did not open the seat menu.").title();
        player.closeMenu();
        return Screen.plain(title);
    }

    private TestInventory awaitMenu(String otherwise) {
        client.await(() -> player.screen().menu().isPresent(), otherwise);
        return player.screen().menu().orElseThrow();
    }

    private boolean isFreeSeat(TestItem item) {
        return item.lore().stream().anyMatch(line -> phrases.is("menu.seat-free", line));
    }

    private boolean isDriversSeat(TestItem item) {
        return phrases.argument("menu.seat", "role", item.name()).equals(Optional.of(phrases.text("seats.captain")));
    }

    private static Optional<Integer> slotOf(TestInventory menu, Predicate<TestItem> wanted) {
        return menu.items().entrySet().stream()
                .filter(slot -> wanted.test(slot.getValue())).map(Map.Entry::getKey).findFirst();
    }
}
