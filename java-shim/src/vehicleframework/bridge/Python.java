package vehicleframework.bridge;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An interpreter, always run in {@code folder}, in UTF-8 mode, and apart from the user's Python settings. */
record Python(String executable, Path folder) {
    private static final int OLDEST_MINOR_VERSION = 11;
    private static final String IDENTIFY = "import os, platform, sys; print('%d.%d' % sys.version_info[:2],"
            + " sys.platform, platform.machine(), ascii(os.path.realpath(sys.base_prefix)))";
    private static final Pattern IDENTITY = Pattern.compile("^3\\.(\\d+) .*", Pattern.MULTILINE);

    ProcessBuilder command(String... arguments) {
        ProcessBuilder command = new ProcessBuilder(executable, "-I", "-X", "utf8", "-u").directory(folder.toFile());
        command.command().addAll(List.of(arguments));
        command.environment().keySet().removeIf(name -> name.startsWith("PYTHON"));
        return command;
    }

    /** Runs to the end, and returns what was printed. */
    String run(Duration limit, String... arguments) throws IOException, SetupException, InterruptedException {
        StringBuffer output = new StringBuffer();
        Child child = new Child(command(arguments), line -> output.append(line).append('\n'));
        boolean inTime;
        try (child) {
            inTime = child.exitsWithin(limit);
        }
        if (!inTime) {
            throw SetupException.installFailed(output + "Python did not finish in " + limit.toMinutes() + " min");
        }
        if (child.exitStatus() != 0) {
            throw SetupException.installFailed("Python exited with status " + child.exitStatus() + "\n" + output);
        }
        return output.toString();
    }

    /**
     * What installed packages depend on: the version, the system, and the installation. A virtual environment has
     * the identity of the interpreter that made it. Throws if this is no Python that the core runs on.
     */
    String identity() throws SetupException, InterruptedException {
        Matcher identity;
        try {
            identity = IDENTITY.matcher(run(Duration.ofMinutes(1), "-c", IDENTIFY));
        } catch (IOException e) {
            throw SetupException.noPython(executable + " was not found, or cannot be run");
        } catch (SetupException e) {
            throw SetupException.noPython(executable + " does not work (" + e.output().getLast() + ")");
        }
        if (!identity.find()) {
            throw SetupException.noPython(executable + " is not Python 3");
        }
        if (Integer.parseInt(identity.group(1)) < OLDEST_MINOR_VERSION) {
            throw SetupException.noPython(executable + " is Python 3." + identity.group(1));
        }
        return identity.group();
    }
}
