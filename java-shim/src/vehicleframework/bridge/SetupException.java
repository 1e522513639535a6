package vehicleframework.bridge;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vehicleframework.bridge.Core.Status;

/** The runtime could not be made ready. The message names the cause, for the owner. */
final class SetupException extends Exception {
    private static final long serialVersionUID = 1L;

    /** A cause that can be told from an installer's output; {@code $1} in its wording is the sign's group. */
    private record Cause(String sign, String wording) { }

    private static final List<Cause> CAUSES = List.of(
            new Cause("No space left on device|Disk quota exceeded|not enough space on the disk",
                    "the disk is full; about 250 MB are needed"),
            new Cause("install (python3[.\\d]*-venv)",
                    "this Python cannot make virtual environments; run `apt install $1`"),
            new Cause("No module named '?(venv|ensurepip)",
                    "this Python lacks its $1 module; install the system's package for it, such as python3-venv"),
            new Cause("DO NOT MATCH THE HASHES",
                    "a download does not match its pinned hash; check any proxy or mirror"),
            new Cause("CERTIFICATE_VERIFY_FAILED",
                    "the package index's certificate is not trusted; check the clock and the CA certificates"),
            new Cause("connection broken by|Max retries exceeded|Read timed out",
                    "the package index cannot be reached; check the network, the firewall and any proxy"),
            new Cause("No matching distribution found for (\\S+)",
                    "there is no build of $1 for this Python and system; set `python` in config.yml to another"),
            new Cause("AccessDeniedException|Permission denied|Read-only file system",
                    "the server may not write to, or run programs in, the plugin's runtime folder"));

    private final String key;
    private final String output;

    private SetupException(String key, String detail, String output) {
        super(detail);
        this.key = key;
        this.output = output;
    }

    static SetupException noPython(String detail) {
        return new SetupException("no-python", detail, "");
    }

    static SetupException installFailed(IOException error) {
        return installFailed(error.toString());
    }

    static SetupException installFailed(String output) {
        return new SetupException("install-failed", causeIn(output), output);
    }

    Status status() {
        return new Status(key, getMessage());
    }

    /** What the step that failed had printed. */
    List<String> output() {
        return output.lines().toList();
    }

    private static String causeIn(String output) {
        for (Cause cause : CAUSES) {
            Matcher sign = Pattern.compile(cause.sign).matcher(output);
            if (sign.find()) {
                return sign.pattern().matcher(sign.group()).replaceFirst(cause.wording);
            }
        }
        return output.strip().lines().reduce("", (earlier, later) -> later);
    }
}
