package vehicleframework.demo;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import vehicleframework.testserver.Key;

/** A vehicle's keys, as {@code /vf keybinds} lists them. */
record Keybinds(Phrases phrases, List<String> chat) {
    /** Keys pressed together, as they are listed: {@code Shift + W}, or {@code Left Click}. */
    record Chord(String label) {
        Stream<Key> held() {
            List<String> names = List.of(label.toUpperCase(Locale.ROOT).split(" \\+ "));
            return Stream.of(Key.values()).filter(key -> names.contains(key.name()));
        }

        boolean isOneKey() {
            return !label.contains("+");
        }

        @Override
        public String toString() {
            return label;
        }
    }

    Optional<Chord> forward() {
        return first("FORWARD", "THROTTLE_UP");
    }

    Optional<Chord> backward() {
        return first("BACKWARD", "THROTTLE_DOWN");
    }

    /** The simplest chord for any of these actions. */
    Optional<Chord> first(String... actions) {
        return Stream.of(actions)
                .flatMap(action -> chat.stream().filter(line -> names(action, line)))
                .flatMap(line -> phrases.argument("keybinds.line", "keys", line).stream())
                .reduce((best, next) -> next.length() < best.length() ? next : best)
                .map(Chord::new);
    }

    private boolean names(String action, String line) {
        return phrases.argument("keybinds.line", "action", line).equals(Optional.of(phrases.text("actions." + action)));
    }
}
