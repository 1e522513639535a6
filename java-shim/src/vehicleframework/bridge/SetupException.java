package vehicleframework.bridge;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vehicleframework.bridge.Core.Status;

/** The runtime could not be made ready. The status names the cause, for the owner. */
final class SetupException extends Exception {
    private static final long serialVersionUID = 1L;

    /** A cause that can be told from an installer's output. The sign's group, if it has one, is the detail. */
    private record Cause(String key, String sign) { }

    private static final Cause FULL_DISK =
            new Cause("disk-full", "No space left on device|Disk quota exceeded|not enough space on the disk");
    private static final List<Cause> CAUSES = List.of(
            FULL_DISK,
            new Cause("install-killed", "exited with status " + Child.KILLED),
            new Cause("no-venv", "install (python3[.\\d]*-venv)"),
            new Cause("no-venv-module", "No module named '?(venv|ensurepip)"),
            new Cause("wheel-wrong", "DO NOT MATCH THE HASHES"),
            new Cause("index-untrusted", "CERTIFICATE_VERIFY_FAILED"),
            new Cause("index-unreachable", "connection broken by|Max retries exceeded|Read timed out"),
            new Cause("wheel-missing", "No matching distribution found for (\\S+)"),
            new Cause("no-execution", "Cannot run program .*Permission denied|failed to map segment"),
            new Cause("no-writing", "AccessDeniedException|Permission denied|Read-only file system"));

    private final String key;
    private final String detail;
    private final String output;

    SetupException(String key, String detail) {
        this(key, detail, "");
    }

    SetupException(String key, String detail, String output) {
        super(key + " " + detail);
        this.key = key;
        this.detail = detail;
        this.output = output;
    }

    static SetupException installFailed(IOException error) {
        return installFailed(error.toString());
    }

    static SetupException installFailed(String output) {
        for (Cause cause : CAUSES) {
            Matcher sign = Pattern.compile(cause.sign).matcher(output);
            if (sign.find()) {
                return new SetupException(cause.key, sign.groupCount() == 0 ? "" : sign.group(1), output);
            }
        }
        return new SetupException("install-failed", lastLine(output), output);
    }

    static boolean isFullDisk(String output) {
        return Pattern.compile(FULL_DISK.sign).matcher(output).find();
    }

    static String lastLine(String output) {
        return output.strip().lines().reduce("", (earlier, later) -> later);
    }

    Status status() {
        return new Status(key, detail);
    }

    /** What the step that failed had printed. */
    List<String> output() {
        return output.lines().toList();
    }

    /** The same failure, told in another message. */
    SetupException as(String otherKey) {
        return new SetupException(otherKey, detail, output);
    }
}
