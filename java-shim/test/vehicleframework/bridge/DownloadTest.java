package vehicleframework.bridge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.net.ProxySelector;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DownloadTest {
    private static final byte[] FILE = {1, 2, 3, 4, 5, 6};

    @AutoClose
    private final Mirror mirror = new Mirror();
    private final URI address = URI.create(mirror.address() + "/file");
    @TempDir
    private Path root;

    DownloadTest() throws IOException {
    }

    @Test
    void aRedirectIsFollowedAsGitHubNeeds() throws Exception {
        try (Mirror store = new Mirror()) {
            store.serve(FILE);
            mirror.answer = exchange -> {
                exchange.getResponseHeaders().add("Location", store.address() + "/blob");
                exchange.sendResponseHeaders(302, -1);
            };
            Download.USUAL.save(address, root.resolve("file"));
        }
        assertArrayEquals(FILE, Files.readAllBytes(root.resolve("file")));
    }

    @Test
    void theJvmsProxyIsUsed() throws Exception {
        ProxySelector usual = ProxySelector.getDefault();
        try (Mirror proxy = new Mirror()) {
            proxy.serve(FILE);
            ProxySelector.setDefault(ProxySelector.of(proxy.socket()));
            Download.USUAL.save(address, root.resolve("file"));
            assertEquals(List.of(address.toString()), proxy.requests);
        } finally {
            ProxySelector.setDefault(usual);
        }
        assertEquals(List.of(), mirror.requests);
    }

    @Test
    void aServerThatFallsSilentIsGivenUp() {
        mirror.serveHalf(FILE, false);
        assertEquals(new Core.Status("download-failed", "127.0.0.1, timeout"),
                failure(new Download(Duration.ofMillis(100), 100)));
    }

    @Test
    void aServerThatSendsTooMuchIsGivenUp() {
        mirror.serveHalf(FILE, false);
        assertEquals("download-wrong", failure(new Download(PuppetShow.FOREVER, 2)).key());
    }

    @Test
    void aRefusalGivesItsNumber() {
        assertEquals(new Core.Status("download-failed", "127.0.0.1, HTTP 404"), failure(Download.USUAL));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsNotBlamedOnTheNetwork() throws IOException {
        mirror.serve(FILE);
        Files.createSymbolicLink(root.resolve("file"), Path.of("/dev/full"));
        assertEquals("disk-full", failure(Download.USUAL).key());
        Files.delete(root.resolve("file"));
    }

    private Core.Status failure(Download download) {
        return assertThrows(SetupException.class, () -> download.save(address, root.resolve("file"))).status();
    }
}
