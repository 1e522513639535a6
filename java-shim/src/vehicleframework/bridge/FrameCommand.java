package vehicleframework.bridge;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import py4j.Protocol;
import py4j.ReturnObject;
import py4j.commands.AbstractCommand;

/**
 * The py4j command for a tick's exchange: a line {@code frame}, a line with the frame's length, and the frame. It is
 * answered as a call is. A call would unescape the frame letter by letter, which costs more than decoding it.
 */
public final class FrameCommand extends AbstractCommand {
    private final char[] letters = new char[1 << 13];

    /** py4j makes one for each connection. */
    public FrameCommand() {
        commandName = "frame";
    }

    @Override
    public void execute(String name, BufferedReader reader, BufferedWriter writer) throws IOException {
        byte[] frame = read(reader, Integer.parseInt(reader.readLine()));
        try {
            String answer = ((Gateway.EntryPoint) gateway.getEntryPoint()).exchange(frame);
            writer.append(Protocol.RETURN_MESSAGE).append(Protocol.SUCCESS).append(Protocol.STRING_TYPE);
            writer.append(answer).append(Protocol.END_OUTPUT);
        } catch (RuntimeException | InterruptedException refusal) {
            String reference = gateway.putNewObject(refusal);
            writer.write(Protocol.getOutputCommand(ReturnObject.getErrorReferenceReturnObject(reference)));
        }
        writer.flush();
    }

    private byte[] read(BufferedReader reader, int length) throws IOException {
        ByteBuffer ascii = ByteBuffer.allocate(length);
        while (ascii.hasRemaining()) {
            int count = reader.read(letters, 0, Math.min(letters.length, ascii.remaining()));
            if (count < 0) {
                throw new EOFException("the core has gone within a frame");
            }
            ascii.put(new String(letters, 0, count).getBytes(StandardCharsets.ISO_8859_1));
        }
        return ascii.array();
    }
}
