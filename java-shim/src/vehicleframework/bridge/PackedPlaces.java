package vehicleframework.bridge;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;

/** Gathers creatures' places as {@code CreaturesMoved} carries them. */
public final class PackedPlaces {
    private static final int ROW_BYTES = Integer.BYTES + 3 * Double.BYTES;

    private ByteBuffer rows = ByteBuffer.allocate(ROW_BYTES).order(LITTLE_ENDIAN);

    public void add(int number, double x, double y, double z) {
        if (!rows.hasRemaining()) {
            rows = ByteBuffer.allocate(2 * rows.capacity()).order(LITTLE_ENDIAN).put(rows.flip());
        }
        rows.putInt(number).putDouble(x).putDouble(y).putDouble(z);
    }

    public boolean isEmpty() {
        return rows.position() == 0;
    }

    /** Leaves it empty. */
    public String take() {
        String packed = Base64.getEncoder().encodeToString(Arrays.copyOf(rows.array(), rows.position()));
        rows.clear();
        return packed;
    }
}
