package vehicleframework.bridge;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import py4j.DefaultGatewayServerListener;
import py4j.Py4JServerConnection;

class GatewayTest {
    @Test
    void theShimSendsItsFramesWithoutNaglesDelay() throws Exception {
        CompletableFuture<Socket> accepted = new CompletableFuture<>();
        try (Gateway gateway = new Gateway(new Link(1), new RecordingLog())) {
            gateway.server.addListener(new DefaultGatewayServerListener() {
                @Override
                public void connectionStarted(Py4JServerConnection connection) {
                    accepted.complete(connection.getSocket());
                }
            });
            try (Socket core = new Socket(gateway.server.getAddress(), gateway.server.getListeningPort())) {
                assertTrue(core.isConnected() && accepted.get(1, TimeUnit.MINUTES).getTcpNoDelay());
            }
        }
    }
}
