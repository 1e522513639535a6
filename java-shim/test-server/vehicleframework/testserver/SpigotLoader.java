package vehicleframework.testserver;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * Loads a plugin as Spigot would. Paper's packages are not there, nor is anything that api-surface.txt marks as Paper's
 * alone. The stubs have such members, so the plugin's references to them are renamed, and the JVM fails to link those.
 */
final class SpigotLoader extends URLClassLoader {
    private static final List<String> PAPERS_PACKAGES = List.of("io.papermc.", "com.destroystokyo.");

    private final Set<String> paperOnly;
    private final Remapper hider = new Remapper() {
        @Override
        public String mapMethodName(String owner, String name, String descriptor) {
            return paperOnly.contains(owner + "." + name + " " + descriptor) ? "paperOnly$" + name : name;
        }

        @Override
        public String mapFieldName(String owner, String name, String descriptor) {
            return mapMethodName(owner, name, descriptor);
        }
    };

    SpigotLoader(String name, URL[] jar, ClassLoader server) throws IOException {
        super(name, jar, server);
        paperOnly = Files.readAllLines(Path.of(System.getProperty("vehicleframework.surface"))).stream()
                .map(line -> line.split(" ", 2))
                .filter(columns -> columns[0].endsWith(",paper-only"))
                .map(columns -> columns[1])
                .collect(Collectors.toSet());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (PAPERS_PACKAGES.stream().anyMatch(name::startsWith) || paperOnly.contains(name.replace('.', '/'))) {
            throw new ClassNotFoundException(name);
        }
        return super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (file == null) {
                throw new ClassNotFoundException(name);
            }
            ClassWriter hidden = new ClassWriter(0);
            new ClassReader(file).accept(new ClassRemapper(hidden, hider), 0);
            byte[] bytes = hidden.toByteArray();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
