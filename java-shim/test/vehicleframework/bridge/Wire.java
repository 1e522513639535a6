package vehicleframework.bridge;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;

/** The core's half of the encoding, which the shim itself has no use for. */
final class Wire {
    private Wire() {
    }

    static String frame(byte[] numbers, String records, byte[] poses) {
        byte[] json = records.getBytes(UTF_8);
        ByteBuffer data = buffer(16 + json.length + poses.length).put(numbers).putInt(json.length).put(json).put(poses);
        return Base64.getEncoder().encodeToString(data.array());
    }

    /** An orders frame that also moves each handle of {@code xs}, upright, along the x axis. */
    static String orders(int epoch, int number, int acknowledged, List<Order> orders, int[]... xs) {
        ByteBuffer poses = buffer(44 * xs.length);
        for (int[] handleAndX : xs) {
            poses.putInt(handleAndX[0]).putDouble(handleAndX[1]).put(new byte[16]).putFloat(1).put(new byte[12]);
        }
        byte[] numbers = buffer(12).putInt(epoch).putInt(number).putInt(acknowledged).array();
        return frame(numbers, Records.write(orders), poses.array());
    }

    static Frame<Order> orders(String text) {
        return Frame.decode(text.getBytes(UTF_8));
    }

    static Frame<Event> events(String text) {
        ByteBuffer data = ByteBuffer.wrap(Base64.getDecoder().decode(text)).order(LITTLE_ENDIAN);
        List<Event> events = Records.read(new String(data.array(), 16, data.getInt(12), UTF_8), Event.class);
        return new Frame<>(data.getInt(), data.getInt(), data.getInt(), events, PackedPoses.NONE);
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(LITTLE_ENDIAN);
    }
}
