package vehicleframework.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.tools.tar.TarConstants;
import org.apache.tools.tar.TarEntry;
import org.apache.tools.tar.TarOutputStream;

/** Stand-ins for CPython's archives, and the pins that name them. */
final class Archives {
    record Entry(String name, byte kind, int mode, String content) { }

    private Archives() {
    }

    static Entry file(String name, int mode, String text) {
        return new Entry(name, TarConstants.LF_NORMAL, mode, text);
    }

    static Entry link(String name, String target) {
        return new Entry(name, TarConstants.LF_SYMLINK, 0777, target);
    }

    static Entry hardLink(String name, String target) {
        return new Entry(name, TarConstants.LF_LINK, 0644, target);
    }

    static byte[] of(Entry... entries) throws IOException {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (TarOutputStream tar = new TarOutputStream(new GZIPOutputStream(archive))) {
            tar.setLongFileMode(TarOutputStream.LONGFILE_POSIX);
            for (Entry each : entries) {
                boolean isFile = each.kind == TarConstants.LF_NORMAL;
                byte[] content = isFile ? each.content.getBytes(UTF_8) : new byte[0];
                TarEntry entry = new TarEntry(each.name, true);
                entry.setLinkFlag(each.kind);
                entry.setMode(each.mode);
                entry.setLinkName(isFile ? "" : each.content);
                entry.setSize(content.length);
                tar.putNextEntry(entry);
                tar.write(content);
                tar.closeEntry();
            }
        }
        return archive.toByteArray();
    }

    /** They name no mirror, so only a test's own can be asked. */
    static String pins(String release, Map<String, String> hashes) {
        return new Gson().toJson(Map.of("mirror", "none", "release", release, "version", "3.13.0", "sha256", hashes));
    }

    static String sha256(byte[] bytes) throws NoSuchAlgorithmException {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    }
}
