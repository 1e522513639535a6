package vehicleframework.bridge;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A release host on loopback. */
final class Mirror implements AutoCloseable {
    final List<String> requests = new CopyOnWriteArrayList<>();
    volatile HttpHandler answer = exchange -> exchange.sendResponseHeaders(404, -1);
    private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);

    Mirror() throws IOException {
        server.createContext("/", exchange -> {
            requests.add(exchange.getRequestURI().toString());
            answer.handle(exchange);
        });
        server.start();
    }

    InetSocketAddress socket() {
        return server.getAddress();
    }

    String address() {
        return "http://127.0.0.1:" + socket().getPort();
    }

    void serve(byte[] file) {
        answer = exchange -> {
            send(exchange, file, file.length);
            exchange.close();
        };
    }

    /** Sends half of the file, and then hangs up or falls silent. */
    void serveHalf(byte[] file, boolean hangUp) {
        answer = exchange -> {
            send(exchange, file, file.length / 2);
            if (hangUp) {
                throw new IOException("hanging up");
            }
        };
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static void send(HttpExchange exchange, byte[] file, int bytes) throws IOException {
        exchange.sendResponseHeaders(200, file.length);
        exchange.getResponseBody().write(file, 0, bytes);
        exchange.getResponseBody().flush();
    }
}
