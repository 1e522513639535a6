package vehicleframework.bridge;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;

/** A frame's poses. They stay packed until they are used, which is less for the main thread to fetch from memory. */
public record PackedPoses(ByteBuffer rows) {
    public interface Mover {
        void move(int handle, Pose pose);
    }

    static final PackedPoses NONE = new PackedPoses(ByteBuffer.allocate(0));
    static final int ROW_BYTES = Integer.BYTES + 3 * Double.BYTES + 4 * Float.BYTES;

    public PackedPoses {
        if (rows.remaining() % ROW_BYTES != 0) {
            throw new IllegalArgumentException("the frame ends within a pose");
        }
    }

    void forEach(Mover mover) {
        ByteBuffer data = rows.slice().order(LITTLE_ENDIAN);
        while (data.hasRemaining()) {
            int handle = data.getInt();
            Vec position = new Vec(data.getDouble(), data.getDouble(), data.getDouble());
            Rotation attitude = new Rotation(data.getFloat(), data.getFloat(), data.getFloat(), data.getFloat());
            mover.move(handle, new Pose(position, attitude));
        }
    }
}
