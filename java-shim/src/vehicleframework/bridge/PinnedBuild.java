package vehicleframework.bridge;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;

/** The CPython that this jar names for a platform. {@code sha256} is null if it has none. */
record PinnedBuild(String mirror, String release, String version, String platform, String sha256) {
    static final String PREFIX = "cpython-";

    private record Pins(String mirror, String release, String version, Map<String, String> sha256) { }

    static PinnedBuild read(Path file, String platform) throws IOException {
        Pins pins = new Gson().fromJson(Files.readString(file), Pins.class);
        return new PinnedBuild(pins.mirror, pins.release, pins.version, platform, pins.sha256.get(platform));
    }

    boolean exists() {
        return sha256 != null;
    }

    String name() {
        return PREFIX + version + "+" + release + "-" + platform;
    }

    String archive() {
        return name() + "-install_only_stripped.tar.gz";
    }

    String interpreter() {
        return platform.contains("windows") ? "python/python.exe" : "python/bin/python3";
    }

    URI addressAt(String base) throws SetupException {
        try {
            URI address = new URI(base.replaceAll("/+$", "") + "/" + release + "/" + archive().replace("+", "%2B"));
            if (address.getHost() != null && base.matches("(?i)https?:.*")) {
                return address;
            }
        } catch (URISyntaxException e) {
            throw new SetupException("bad-mirror", "", e.getReason());
        }
        throw new SetupException("bad-mirror", "");
    }

    boolean matches(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            new DigestInputStream(bytes, digest).transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(digest.digest()).equals(sha256);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
