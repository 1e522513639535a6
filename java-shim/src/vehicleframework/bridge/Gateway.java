package vehicleframework.bridge;

import com.google.gson.JsonObject;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.logging.Logger;
import javax.net.ServerSocketFactory;
import py4j.GatewayServer;

/** The py4j listener of one core: loopback, a free port and a fresh token. */
final class Gateway implements AutoCloseable {
    private static final int TOKEN_BYTES = 32;

    final GatewayServer server;
    private final String token;

    Gateway(Link link, Logger log) {
        byte[] secret = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(secret);
        token = HexFormat.of().formatHex(secret);
        server = new GatewayServer.GatewayServerBuilder(new EntryPoint(link, log))
                .javaPort(0)
                .authToken(token)
                .customCommands(List.of(FrameCommand.class))
                .serverSocketFactory(new NoDelay())
                .build();
        server.getCallbackClient().shutdown(); // py4j insists on making one, with a thread. Java never calls Python.
        server.start();
    }

    /** The line of JSON that tells the core how to connect. */
    String invitation() {
        JsonObject invitation = new JsonObject();
        invitation.addProperty("port", server.getListeningPort());
        invitation.addProperty("token", token);
        return invitation.toString();
    }

    @Override
    public void close() {
        server.shutdown();
    }

    /** What the core calls, on py4j's thread for its connection. */
    public static final class EntryPoint {
        private final Link link;
        private final Logger log;

        EntryPoint(Link link, Logger log) {
            this.link = link;
            this.log = log;
        }

        public int greet(int version) {
            try {
                return link.greet(version);
            } catch (IllegalStateException e) {
                throw logged(e);
            }
        }

        /** Through {@link FrameCommand}. */
        String exchange(byte[] frame) throws InterruptedException {
            try {
                return Frame.encode(link.exchange(Frame.decode(frame)));
            } catch (RuntimeException e) {
                throw logged(e);
            }
        }

        private RuntimeException logged(RuntimeException refusal) {
            if (!link.isClosed()) {
                log.severe("Refused a call from the core: " + refusal);
            }
            return refusal;
        }
    }

    /** py4j's own buffers would take a system call for every 8 KB. */
    private static final class Buffered extends Socket {
        private static final int BUFFER_BYTES = 1 << 18;

        @Override
        public InputStream getInputStream() throws IOException {
            return new BufferedInputStream(super.getInputStream(), BUFFER_BYTES);
        }

        @Override
        public OutputStream getOutputStream() throws IOException {
            return new BufferedOutputStream(super.getOutputStream(), BUFFER_BYTES);
        }
    }

    /** Without TCP_NODELAY, a reply of 6 to 32 KB waits 44 ms for an acknowledgement. */
    private static final class NoDelay extends ServerSocketFactory {
        @Override
        public ServerSocket createServerSocket() throws IOException {
            return new ServerSocket() {
                @Override
                public Socket accept() throws IOException {
                    Socket socket = new Buffered();
                    implAccept(socket);
                    socket.setTcpNoDelay(true);
                    return socket;
                }
            };
        }

        @Override
        public ServerSocket createServerSocket(int port) {
            throw new UnsupportedOperationException("py4j binds the socket itself");
        }

        @Override
        public ServerSocket createServerSocket(int port, int backlog) {
            return createServerSocket(port);
        }

        @Override
        public ServerSocket createServerSocket(int port, int backlog, InetAddress address) {
            return createServerSocket(port);
        }
    }
}
