package vehicleframework.demo;

import static vehicleframework.demo.DemoFailure.require;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import vehicleframework.testserver.TestPlayer;

/** Fills a tank by clicking, with the fuel that the empty-tank message names. */
record Refuelling(Client client) {
    private static final int LAST_HOTBAR_SLOT = 8;

    /** False if the vehicle takes no fuel where it stands. */
    boolean fillWith(String fuelName) {
        TestPlayer player = client.player();
        fetch(fuelName);
        int clicks = 0;
        String level = "";
        String answer;
        do {
            answer = client.answerTo(client::rightClickVehicle, "a click with " + fuelName,
                    "refuel.done", "refuel.full", "refuel.wrong-state", "refuel.wrong-fuel").getLast();
            clicks++;
            level = client.phrases().is("refuel.done", answer) ? answer : level;
        } while (answer.equals(level) && !player.inventory().items().isEmpty());
        client.transcript().tell("He right-clicks the vehicle with it, %s.", clicks == 1 ? "once" : clicks + " times");
        Stream.of(level, answer).filter(line -> !line.isEmpty()).distinct().forEach(client.transcript()::chat);
        require(!client.phrases().is("refuel.wrong-fuel", answer), "The vehicle refused the fuel that it asked for.");
        player.selectSlot(LAST_HOTBAR_SLOT);
        return !level.isEmpty();
    }

    /** Tab completion gives ids and the message a name, so the likeliest id is tried first. */
    private void fetch(String fuelName) {
        TestPlayer player = client.player();
        List<String> ids = player.pressTab("/vf fuel ");
        client.transcript().typed("/vf fuel <Tab>");
        client.transcript().shown("offers", String.join(", ", ids));
        String likely = fuelName.toLowerCase(Locale.ROOT).replace(' ', '_');
        for (String id : ids.stream().sorted(Comparator.comparing(each -> !likely.contains(each))).toList()) {
            player.inventory().items().keySet().forEach(slot -> player.inventory().setItem(slot, null));
            String answer = client.type("/vf fuel " + id, "fuel.given").getLast();
            client.transcript().chat(answer);
            require(!player.inventory().items().isEmpty(), "/vf fuel " + id + " handed out nothing.");
            if (client.phrases().argument("fuel.given", "fuel", answer).equals(Optional.of(fuelName))) {
                player.selectSlot(Collections.min(player.inventory().items().keySet()));
                return;
            }
        }
        throw new DemoFailure("/vf fuel does not offer " + fuelName + ".");
    }
}
