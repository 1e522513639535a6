package vehicleframework.bridge;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;

/** One tick's events or orders; {@code protocol/frames.py} describes the encoding. Only orders come with poses. */
record Frame<R>(int epoch, int number, int acknowledged, List<R> records, PackedPoses poses) {
    static final int VERSION = 1;
    private static final int HEADER_BYTES = 4 * Integer.BYTES;

    static String encode(Frame<Event> frame) {
        byte[] json = Records.write(frame.records).getBytes(UTF_8);
        ByteBuffer data = ByteBuffer.allocate(HEADER_BYTES + json.length).order(LITTLE_ENDIAN);
        data.putInt(frame.epoch).putInt(frame.number).putInt(frame.acknowledged).putInt(json.length).put(json);
        return Base64.getEncoder().encodeToString(data.array());
    }

    static Frame<Order> decode(byte[] text) {
        ByteBuffer data = ByteBuffer.wrap(Base64.getDecoder().decode(text)).order(LITTLE_ENDIAN);
        int epoch = data.getInt();
        int number = data.getInt();
        int acknowledged = data.getInt();
        int length = data.getInt();
        List<Order> orders = Records.read(new String(data.array(), HEADER_BYTES, length, UTF_8), Order.class);
        return new Frame<>(epoch, number, acknowledged, orders, new PackedPoses(data.position(HEADER_BYTES + length)));
    }
}
