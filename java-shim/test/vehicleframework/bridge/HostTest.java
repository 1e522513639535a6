package vehicleframework.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            Linux,               amd64,   /usr/lib/libc.so.6,        x86_64-unknown-linux-gnu,   python/bin/python3
            Linux,               aarch64, /usr/lib/libc.so.6,        aarch64-unknown-linux-gnu,  python/bin/python3
            Linux,               amd64,   /lib/ld-musl-x86_64.so.1,  x86_64-unknown-linux-musl,  python/bin/python3
            Linux,               aarch64, /lib/ld-musl-aarch64.so.1, aarch64-unknown-linux-musl, python/bin/python3
            Windows Server 2022, amd64,   '',                        x86_64-pc-windows-msvc,     python/python.exe
            Mac OS X,            aarch64, '',                        aarch64-apple-darwin,       python/bin/python3
            Mac OS X,            x86_64,  '',                        x86_64-apple-darwin,        python/bin/python3
            """)
    void theJarPinsABuildFor(String system, String architecture, String libraries, String platform, String interpreter)
            throws Exception {
        assertEquals(platform, Host.platform(system, architecture, libraries));
        PinnedBuild build = PinnedBuild.read(Path.of("python/cpython.json"), platform);
        assertTrue(build.sha256().matches("[0-9a-f]{64}"));
        assertEquals(interpreter, build.interpreter());
    }

    @Test
    void theBuildForbidsEveryTestToUseTheRealReleaseHost(@TempDir Path pluginFolder) {
        assertEquals(Optional.of("none"), Settings.read(pluginFolder).mirror());
    }
}
