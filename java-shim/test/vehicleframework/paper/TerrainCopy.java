package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.InflaterInputStream;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Values.Cell;

/** Terrain as a core would rebuild it from events. It fails on a state or a section that it has not been sent. */
final class TerrainCopy {
    private final Map<Integer, Event.BlockState> states = new HashMap<>();
    private final Map<Cell, Event.BlockState> blocks = new HashMap<>();

    /** Applies the events, and returns the names of their kinds, without the block states. */
    List<String> apply(List<Event> events) {
        for (Event event : events) {
            switch (event) {
                case Event.BlockState state -> assertNull(states.put(state.number(), state), "defined twice");
                case Event.SectionRead read -> unpack(read);
                case Event.BlockChanged change -> assertNotNull(blocks.put(change.block(), state(change.state())));
                default -> { }
            }
        }
        return events.stream()
                .filter(event -> !(event instanceof Event.BlockState || event instanceof Event.PlayerSeen))
                .map(event -> event.getClass().getSimpleName())
                .toList();
    }

    Event.BlockState at(int x, int y, int z) {
        return blocks.get(new Cell(x, y, z));
    }

    private void unpack(Event.SectionRead read) {
        byte[] packed = Base64.getDecoder().decode(read.cells());
        try (InputStream zlib = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            ByteBuffer cells = ByteBuffer.wrap(zlib.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
            assertEquals(8192, cells.remaining());
            Cell section = read.section();
            for (int index = 0; cells.hasRemaining(); index++) {
                Cell block = new Cell(section.x() * 16 + index % 16, section.y() * 16 + index / 256,
                        section.z() * 16 + index / 16 % 16);
                blocks.put(block, state(cells.getChar()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Event.BlockState state(int number) {
        return Objects.requireNonNull(states.get(number), "a state was used before it was defined");
    }
}
