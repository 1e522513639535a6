package vehicleframework.demo;

import static vehicleframework.demo.DemoFailure.require;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.TestInteraction;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestServer;

/** The player at the keyboard: does something, and waits for the plugin's answer in chat. */
record Client(TestServer server, TestPlayer player, Phrases phrases, Transcript transcript) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration PAUSE = Duration.ofMillis(25);

    /** Types a command, and prints it. Returns the chat up to one of the messages with these keys. */
    List<String> type(String command, String... answers) {
        transcript.typed(command);
        return typeUnseen(command, answers);
    }

    List<String> typeUnseen(String command, String... answers) {
        return answerTo(() -> player.type(command), command, answers);
    }

    List<String> answerTo(Runnable action, String what, String... answers) {
        int read = chatLength();
        action.run();
        Predicate<String> isAnswer = line -> Stream.of(answers).anyMatch(key -> phrases.is(key, line));
        await(() -> chatSince(read).stream().anyMatch(isAnswer), "The plugin did not answer " + what + ".");
        return chatSince(read);
    }

    int chatLength() {
        return player.screen().chat().size();
    }

    List<String> chatSince(int length) {
        return player.screen().chat().stream().skip(length).map(Screen::plain).toList();
    }

    void rightClickVehicle() {
        List<TestInteraction> hitboxes = server.world().entities(TestInteraction.class);
        require(!hitboxes.isEmpty(), "The vehicle has nothing to click on.");
        player.rightClick(Collections.min(hitboxes, Comparator.comparing(box -> box.distanceTo(player.position()))));
    }

    /** Files and the database answer in real time, so the game must not race ahead of them. */
    void await(BooleanSupplier condition, String otherwise) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!condition.getAsBoolean()) {
            require(Instant.now().isBefore(deadline), otherwise);
            LockSupport.parkNanos(PAUSE.toNanos());
            server.tick();
        }
    }
}
