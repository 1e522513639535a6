package vehicleframework.paper.terrain;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import vehicleframework.bridge.Values.Cell;

/** A section's 4,096 state numbers, in y, z, x order. A section of one state holds that number only once. */
final class Cells {
    static final int COUNT = 4096;

    private char[] states;

    Cells(char[] states) {
        boolean uniform = Arrays.equals(states, 1, states.length, states, 0, states.length - 1);
        this.states = uniform ? new char[] {states[0]} : states;
    }

    /** The index of a block within its section, from its coordinates in the world. */
    static int index(int x, int y, int z) {
        return (y & 15) * 256 + (z & 15) * 16 + (x & 15);
    }

    static Cell block(Cell section, int index) {
        return new Cell(
                section.x() * 16 + index % 16, section.y() * 16 + index / 256, section.z() * 16 + index / 16 % 16);
    }

    int get(int index) {
        return states[states.length == 1 ? 0 : index];
    }

    void set(int index, int state) {
        states = expanded();
        states[index] = (char) state;
    }

    boolean matches(Cells other) {
        return other != null && Arrays.equals(expanded(), other.expanded());
    }

    /** As {@code SectionRead} carries them: little-endian uint16, zlib, base64. */
    String pack() {
        ByteBuffer bytes = ByteBuffer.allocate(COUNT * Character.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asCharBuffer().put(expanded());
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream zlib = new DeflaterOutputStream(packed)) {
            zlib.write(bytes.array());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private char[] expanded() {
        if (states.length == COUNT) {
            return states;
        }
        char[] all = new char[COUNT];
        Arrays.fill(all, states[0]);
        return all;
    }
}
