package vehicleframework.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;

/** Against the golden frames that the core's tests read too. */
class FrameTest {
    @Test
    void theGoldenFramesHoldEveryKind() throws IOException {
        assertEquals(kindsOf(Event.class), classesOf(Wire.events(assembled("events")).records()));
        assertEquals(kindsOf(Order.class), classesOf(Wire.orders(assembled("orders")).records()));
    }

    @Test
    void eventsAreWrittenAsInTheGoldenFrame() throws IOException {
        List<Event> events = Wire.events(assembled("events")).records();
        byte[] data = Base64.getDecoder().decode(Frame.encode(new Frame<>(7, 258, 258, events, PackedPoses.NONE)));
        assertEquals(golden("events").get("numbers_hex").getAsString(), HexFormat.of().formatHex(data, 0, 12));
        assertEquals(golden("events").get("records"),
                JsonParser.parseString(new String(data, 16, data.length - 16, UTF_8)));
    }

    @Test
    void everyFieldOfAnOrderIsReadUnderItsGoldenName() throws IOException {
        List<Order> orders = Wire.orders(assembled("orders")).records();
        assertEquals(golden("orders").get("records"), JsonParser.parseString(Records.write(orders)));
    }

    @Test
    void theHeaderAndThePosesMeanWhatTheyDoToTheCore() throws IOException {
        Frame<Order> frame = Wire.orders(assembled("orders"));
        assertEquals(List.of(7, 259, 258), List.of(frame.epoch(), frame.number(), frame.acknowledged()));
        Map<Integer, Pose> poses = new HashMap<>();
        frame.poses().forEach(poses::put);
        assertEquals(Set.of(9, 70000), poses.keySet());
        assertEquals(new Pose(new Vec(1.5, 64, -29999999.25), new Rotation(0.5, -0.25, 0.75, 0.125)), poses.get(9));
    }

    @Test
    void coordinatesTravelAsArraysInTheirOwnOrder() {
        assertEquals("[[\"Vec\",[1.0,2.0,3.0]],[\"Rotation\",[1.0,2.0,3.0,4.0]],[\"Cell\",[1,2,3]],[\"Column\",[1,2]]]",
                Records.write(
                        List.of(new Vec(1, 2, 3), new Rotation(1, 2, 3, 4), new Cell(1, 2, 3), new Column(1, 2))));
    }

    @Test
    void aPluginsNumberThatIsNotFiniteIsWrittenForTheCoreToRefuse() {
        assertEquals("[[\"Vec\",[NaN,-Infinity,0.0]]]",
                Records.write(List.of(new Vec(Double.NaN, Double.NEGATIVE_INFINITY, 0))));
    }

    @Test
    void aFrameWithAnUnknownOrderOrHalfAPoseIsRefused() {
        String unknown = Wire.frame(new byte[12], "[[\"Fly\", {}]]", new byte[0]);
        assertTrue(assertThrows(RuntimeException.class, () -> Wire.orders(unknown)).getMessage().contains("Fly"));
        assertThrows(IllegalArgumentException.class, () -> Wire.orders(Wire.frame(new byte[12], "[]", new byte[22])));
    }

    private static JsonObject golden(String name) throws IOException {
        return JsonParser.parseString(Files.readString(Path.of("tests/protocol/golden_" + name + ".json")))
                .getAsJsonObject();
    }

    private static String assembled(String name) throws IOException {
        JsonObject parts = golden(name);
        return Wire.frame(HexFormat.of().parseHex(parts.get("numbers_hex").getAsString()),
                parts.get("records").toString(), HexFormat.of().parseHex(parts.get("poses_hex").getAsString()));
    }

    private static Set<Class<?>> kindsOf(Class<?> family) {
        return Arrays.stream(family.getDeclaredClasses())
                .filter(kind -> kind.isRecord() && family.isAssignableFrom(kind)).collect(toSet());
    }

    private static Set<Class<?>> classesOf(List<?> records) {
        return records.stream().map(Object::getClass).collect(toSet());
    }
}
