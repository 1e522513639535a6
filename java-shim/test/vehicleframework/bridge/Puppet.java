package vehicleframework.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.List;
import py4j.GatewayServer;

/** A core that the test plays: a real process that only reveals its invitation, and a socket that speaks py4j. */
final class Puppet implements AutoCloseable {
    static final String SCRIPT = "import os, sys; print('INFO puppet', os.getpid(), input()); sys.stdin.read()";

    record Invitation(int port, String token) { }

    final ProcessHandle process;
    final Invitation invitation;
    private final Socket socket;
    private final BufferedReader replies;
    private int epoch;
    private int number;

    Puppet(String logLine) throws IOException {
        String[] words = logLine.split(" ");
        process = ProcessHandle.of(Long.parseLong(words[2])).orElseThrow();
        invitation = new Gson().fromJson(words[3], Invitation.class);
        socket = new Socket(GatewayServer.defaultAddress(), invitation.port);
        socket.setSoTimeout(60_000);
        replies = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    }

    String authenticate(String token) throws IOException {
        write("A\n" + token + "\n");
        return reply();
    }

    String greet(int version) throws IOException {
        write("c\nt\ngreet\ni" + version + "\ne\n");
        return reply();
    }

    int connect() throws IOException {
        assertEquals("!yv", authenticate(invitation.token));
        epoch = Integer.parseInt(greet(Frame.VERSION).replace("!yi", ""));
        return epoch;
    }

    void send(Order... orders) throws IOException {
        send(List.of(orders));
    }

    void send(List<Order> orders, int[]... xs) throws IOException {
        number++;
        sendFrame(Wire.orders(epoch, number, number - 1, orders, xs));
    }

    void sendFrame(String frame) throws IOException {
        write("frame\n" + frame.length() + "\n" + frame);
    }

    List<Event> receive() throws IOException {
        Frame<Event> frame = Wire.events(reply().substring("!ys".length()));
        assertEquals(List.of(epoch, number, number), List.of(frame.epoch(), frame.number(), frame.acknowledged()));
        return frame.records();
    }

    /** py4j's raw answer, which starts with {@code !x} if it is a refusal. */
    String reply() throws IOException {
        return replies.readLine();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private void write(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }
}
