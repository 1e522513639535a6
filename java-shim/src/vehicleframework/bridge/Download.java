package vehicleframework.bridge;

import static java.net.HttpURLConnection.HTTP_OK;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodySubscribers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** Fetches through the JVM's proxy. It gives up on a server that falls silent, or that sends far too much. */
record Download(Duration longestSilence, long mostBytes) {
    static final Download USUAL = new Download(Duration.ofMinutes(1), 200_000_000);

    private static final Duration POLL = Duration.ofMillis(10);

    void save(URI address, Path file) throws IOException, SetupException, InterruptedException {
        Files.write(file, new byte[0]);
        HttpClient client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NORMAL).build();
        try {
            Future<HttpResponse<Path>> response = client.sendAsync(HttpRequest.newBuilder(address).build(),
                    head -> head.statusCode() == HTTP_OK ? BodySubscribers.ofFile(file)
                            : BodySubscribers.replacing(file));
            watch(response, address, file);
            if (response.get().statusCode() != HTTP_OK) {
                throw failed(address, "HTTP " + response.get().statusCode());
            }
        } catch (ExecutionException e) {
            String reason = e.getCause().toString();
            throw SetupException.isFullDisk(reason) ? SetupException.installFailed(reason) : failed(address, reason);
        } finally {
            client.shutdownNow();
            client.close();
        }
    }

    private void watch(Future<?> response, URI address, Path file)
            throws IOException, SetupException, InterruptedException {
        long bytes = 0;
        Instant heard = Instant.now();
        while (!response.isDone()) {
            Thread.sleep(POLL);
            if (Files.size(file) > bytes) {
                bytes = Files.size(file);
                heard = Instant.now();
            }
            if (bytes > mostBytes) {
                throw new SetupException("download-wrong", address.getHost());
            }
            if (Instant.now().isAfter(heard.plus(longestSilence))) {
                throw failed(address, "timeout");
            }
        }
    }

    private static SetupException failed(URI address, String reason) {
        return new SetupException("download-failed", address.getHost() + ", " + reason);
    }
}
