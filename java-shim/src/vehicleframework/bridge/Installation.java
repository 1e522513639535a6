package vehicleframework.bridge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import vehicleframework.bridge.Core.Status;

/** The plugin's {@code runtime/} folder, checked and mended before each start of a core. */
final class Installation implements Supervisor.Launcher {
    private static final List<String> THREAD_LIMITS =
            List.of("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS");

    private final Path pluginFolder;
    private final Path jar;
    private final Host host;
    /** Read once: an owner may put a newer jar in its place while the server still runs this shim. */
    private CoreFiles coreFiles;

    Installation(Path pluginFolder, Path jar) {
        this(pluginFolder, jar, Host.current());
    }

    Installation(Path pluginFolder, Path jar, Host host) {
        // Not the real path: behind a symbolic link there may be names that the JVM's locale cannot spell.
        this.pluginFolder = pluginFolder.toAbsolutePath();
        this.jar = jar;
        this.host = host;
    }

    @Override
    public ProcessBuilder prepare(Consumer<Status> news) throws SetupException, InterruptedException {
        Path core = pluginFolder.resolve("runtime/core");
        try {
            if (coreFiles == null) {
                coreFiles = CoreFiles.read(jar);
            }
            coreFiles.unpack(core);
            Python python = new Environment(pluginFolder, core, host, news).prepare();
            ProcessBuilder command = python.command(core.toString());
            THREAD_LIMITS.forEach(name -> command.environment().put(name, "1"));
            return command;
        } catch (IOException e) {
            throw SetupException.installFailed(e);
        }
    }
}
