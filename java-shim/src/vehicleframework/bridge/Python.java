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
        String output;
        try {
            output = run(Duration.ofMinutes(1), "-c", IDENTIFY);
        } catch (IOException e) {
            throw new SetupException("python-missing", executable, e.getMessage());
        } catch (SetupException e) {
            String said = String.join("\n", e.output());
            throw new SetupException("python-broken", executable + ", " + SetupException.lastLine(said), said);
        }
        Matcher identity = IDENTITY.matcher(output);
        if (!identity.find() || Integer.parseInt(identity.group(1)) < OLDEST_MINOR_VERSION) {
            throw new SetupException("python-old", executable, output);
        }
        return identity.group();
    }

    boolean works() throws InterruptedException {
        try {
            identity();
            return true;
        } catch (SetupException e) {
            return false;
        }
    }
}
