package vehicleframework.bridge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What {@code vf bench --record} wrote: a frame that shows each starter, and then each tick's two frames. */
public record Recording(Tick showroom, List<Tick> ticks) {
    public record Tick(String eventsFrame, String ordersFrame) {
        public List<Event> events() {
            return Wire.events(eventsFrame).records();
        }

        public Answer answer() {
            Frame<Order> frame = Wire.orders(ordersFrame);
            return new Answer(frame.records(), frame.poses());
        }
    }

    public record Answer(List<Order> orders, PackedPoses poses) { }

    public static Recording read(Path file) throws IOException {
        List<Tick> lines = Files.readAllLines(file).stream()
                .map(line -> line.split(" "))
                .map(frames -> new Tick(frames[0], frames[1]))
                .toList();
        return new Recording(lines.getFirst(), lines.subList(1, lines.size()));
    }
}
