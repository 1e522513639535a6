package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bukkit.event.player.AsyncPlayerChatEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.testserver.TestPlayer;

class QuestionsTest extends ShimFixture {
    @BeforeEach
    void askForAName() {
        order(new Order.AskText(steve.id(), "rename", 20));
    }

    @Test
    void onlyTheNextLineOfThatPlayerIsTaken() {
        order(new Order.Publish(List.of("may", "may.not"), List.of(), Map.of(), List.of(), 1, 1, List.of()));
        TestPlayer alex = server.join("Alex");
        alex.chat("Hello");
        steve.grant("may").chat("<red>Betsy");
        steve.chat("Hi");
        server.tick();

        assertEquals(List.of("<Alex> Hello", "<Steve> Hi"), alex.screen().chat());
        assertEquals(List.of(new Event.TextTyped(steve.id(), "rename", "<red>Betsy", List.of("may"))),
                core.heard(Event.TextTyped.class));
    }

    @Test
    void otherPluginsFindTheLineAlreadyCancelled() {
        List<Boolean> found = new ArrayList<>();
        server.otherPlugin().cancel(AsyncPlayerChatEvent.class, chat -> !found.add(chat.isCancelled()));
        steve.chat("Betsy");

        assertEquals(List.of(true), found);
    }

    @Test
    void aQuestionLastsForItsTicksAndNoLonger() {
        server.tick(19);
        assertFalse(steve.chat("In time"));

        order(new Order.AskText(steve.id(), "rename", 20));
        server.tick(20);
        assertTrue(steve.chat("Too late"));
    }

    @Test
    void quittingEndsIt() {
        steve.quit();

        assertTrue(server.join("Steve").chat("I am back"));
    }

    @Test
    void withoutACoreTheAnswerStaysPrivateAndThePlayerIsTold() {
        core.status = new Core.Status("restarting", "");
        assertFalse(steve.chat("Betsy"));
        server.tick();

        assertHeard();
        assertEquals(1, steve.screen().chat().size());
    }
}
