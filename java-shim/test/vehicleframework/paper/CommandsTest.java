package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Vec;

class CommandsTest extends ShimFixture {
    @BeforeEach
    void publish() {
        List<String> spawners = List.of("vf.admin", "vehicleframework.spawn");
        order(new Order.Publish(spawners,
                List.of(new Order.Completion(List.of("vf"), List.of("keybinds"), List.of()),
                        new Order.Completion(List.of("vf"), List.of("spawn", "kill"), spawners),
                        new Order.Completion(List.of("vf", "spawn"), List.of("IRONCLAD", "jeep"), spawners)),
                Map.of("fr", Map.of("busy", "Un moment."), "console", Map.of("busy", "Moment.")),
                List.of(), 0.5, 18, List.of()));
    }

    @Test
    void aCommandCarriesTheSendersPlaceAndPublishedPermissions() {
        steve.grant("vehicleframework.spawn").grant("unrelated").look(90, 0);
        steve.type("/vf spawn jeep");

        assertHeard(new Event.CommandTyped(steve.id(), "vf", List.of("spawn", "jeep"),
                List.of("vehicleframework.spawn"), new Place("world", new Vec(0.5, 64, 0.5), 90), List.of()));
    }

    @Test
    void aCommandCarriesBothHandsWithTheMainOneFirst() {
        steve.wield("feather", 1);
        steve.swapHands();
        steve.wield("coal", 1);
        steve.type("/vehiclephysics");

        assertEquals(List.of("coal", "feather"),
                core.heard(Event.CommandTyped.class).getFirst().hands().stream().map(Item::material).toList());
    }

    @Test
    void theConsoleIsNoPlayerAndHasNoPlace() {
        server.console().type("vf reload");

        assertHeard(new Event.CommandTyped(
                null, "vf", List.of("reload"), List.of("vf.admin", "vehicleframework.spawn"), null, List.of()));
    }

    @Test
    void withoutACoreTheAnswerIsItsStatus() {
        core.status = new Core.Status("halted", "the database is not ours");
        steve.type("/vehiclephysics");

        assertTrue(steve.screen().chatContains("disabled: the database is not ours"));
        assertHeard();
    }

    @Test
    void aRefusedActionIsAnsweredInTheSendersLanguage() {
        core.refusesActions = true;
        steve.speak("fr_ca").type("/vf");
        server.console().type("vf");

        assertEquals(List.of("Un moment."), steve.screen().chat());
        assertEquals(List.of("Moment."), server.console().lines());
    }

    @Test
    void completionOffersWhatTheSenderMayUse() {
        assertEquals(List.of("keybinds"), steve.pressTab("/vf "));
        assertEquals(List.of("keybinds", "kill"), steve.grant("vehicleframework.spawn").pressTab("/vf k"));
        assertEquals(List.of(), steve.pressTab("/vf spawn jeep "));
    }

    @Test
    void completionIgnoresCaseEvenInTurkish() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertEquals(List.of("IRONCLAD"), steve.op().pressTab("/vf SPAWN ir"));
        } finally {
            Locale.setDefault(before);
        }
    }
}
