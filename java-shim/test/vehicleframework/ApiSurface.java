package vehicleframework;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Finds all that the jar uses of the server and of ModelEngine. */
final class ApiSurface extends Remapper {
    static final String UNCHECKED = "unchecked";
    static final String MODEL_ENGINE = "com/ticxo/";
    static final String PAPER_ONLY = "paper-only";
    static final Path LIST = Path.of(System.getProperty("vehicleframework.surface"));
    private static final List<String> SERVER =
            List.of("org/bukkit/", "io/papermc/", "org/spigotmc/", "com/destroystokyo/", "net/md_5/", MODEL_ENGINE);

    /** Each reference, with the classes that make it. */
    private final SortedMap<String, Set<String>> references = new TreeMap<>();
    private final Map<String, ClassReader> classes = new TreeMap<>();
    private String reading;

    private ApiSurface() {
    }

    static ApiSurface ofJar() throws IOException {
        ApiSurface surface = new ApiSurface();
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(System.getProperty("vehicleframework.jar")));
                Stream<Path> files = Files.walk(jar.getPath("/"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassReader type = new ClassReader(Files.readAllBytes(file));
                surface.classes.put(type.getClassName(), type);
            }
        }
        surface.classes.forEach((name, type) -> {
            surface.reading = name;
            type.accept(new ClassRemapper(new ClassWriter(0), surface), 0);
        });
        return surface;
    }

    /** Each listed reference, with the versions against which it was checked. */
    static Map<String, String> listed() throws IOException {
        return Files.readAllLines(LIST).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" ", 2))
                .collect(Collectors.toMap(columns -> columns[1], columns -> columns[0]));
    }

    Set<String> references() {
        return references.keySet();
    }

    Set<String> usersOf(String reference) {
        return references.getOrDefault(reference, Set.of());
    }

    List<String> serverClassesInJar() {
        return classes.keySet().stream().filter(ApiSurface::isServer).toList();
    }

    @Override
    public String map(String type) {
        if (isServer(type)) {
            note(type);
        }
        return type;
    }

    @Override
    public String mapFieldName(String owner, String name, String descriptor) {
        return noteMember(owner, name, descriptor);
    }

    @Override
    public String mapMethodName(String owner, String name, String descriptor) {
        String declarer = inheritsFromServer(owner, name) ? classes.get(owner).getSuperName() : owner;
        return noteMember(declarer, name, descriptor);
    }

    private String noteMember(String owner, String name, String descriptor) {
        if (isServer(owner)) {
            note(owner + "." + name + " " + descriptor);
        }
        return name;
    }

    private void note(String reference) {
        references.computeIfAbsent(reference, first -> new TreeSet<>()).add(reading);
    }

    /** Whether a method of one of the jar's own classes is inherited from a server class, or overrides one. */
    private boolean inheritsFromServer(String owner, String method) {
        if (!classes.containsKey(owner) || !isServer(classes.get(owner).getSuperName())) {
            return false;
        }
        try {
            Class<?> parent = Class.forName(classes.get(owner).getSuperName().replace('/', '.'));
            return Stream.concat(Stream.of(parent.getMethods()), Stream.of(parent.getDeclaredMethods()))
                    .anyMatch(candidate -> candidate.getName().equals(method));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(owner + " extends a class that has no stub", e);
        }
    }

    private static boolean isServer(String type) {
        return SERVER.stream().anyMatch(type::startsWith);
    }
}
