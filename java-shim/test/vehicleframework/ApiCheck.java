package vehicleframework;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Writes api-surface.txt anew, from a folder with {@code <version>/classes} for each Paper and for one Spigot. */
final class ApiCheck {
    private static final String SPIGOT = "spigot-";

    /** What a reference must find, besides its name and descriptor, in order to link. */
    private record Kind(boolean inInterface, boolean isStatic) {
    }

    private record Api(ClassLoader classes) {
        Optional<Kind> find(String reference) {
            String[] parts = reference.split("[. ]");
            return read(parts[0]).flatMap(owner -> {
                Stream<Integer> access = parts.length == 1 ? Stream.of(0)
                        : (parts[1].equals("<init>") ? Stream.of(owner) : lineage(owner))
                                .flatMap(type -> accessOf(type, parts[1], parts[2]));
                return access.findFirst().map(flags ->
                        new Kind((owner.access & Opcodes.ACC_INTERFACE) != 0, (flags & Opcodes.ACC_STATIC) != 0));
            });
        }

        private static Stream<Integer> accessOf(ClassNode type, String name, String descriptor) {
            return Stream.concat(
                    type.methods.stream().filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
                            .map(method -> method.access),
                    type.fields.stream().filter(field -> field.name.equals(name) && field.desc.equals(descriptor))
                            .map(field -> field.access));
        }

        private Stream<ClassNode> lineage(ClassNode type) {
            Stream<String> parents = Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream());
            return Stream.concat(Stream.of(type), parents.flatMap(name -> read(name).stream()).flatMap(this::lineage));
        }

        private Optional<ClassNode> read(String name) {
            try (InputStream file = classes.getResourceAsStream(name + ".class")) {
                if (file == null) {
                    return Optional.empty();
                }
                ClassNode type = new ClassNode();
                new ClassReader(file).accept(type, ClassReader.SKIP_CODE);
                return Optional.of(type);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final Api stubs = new Api(ApiCheck.class.getClassLoader());
    private final SortedMap<String, Api> apis = new TreeMap<>();
    private final List<String> faults = new ArrayList<>();

    private ApiCheck(Path folder) throws IOException {
        try (Stream<Path> versions = Files.list(folder)) {
            for (Path version : versions.filter(path -> Files.isDirectory(path.resolve("classes/org"))).toList()) {
                URL[] classes = {version.resolve("classes").toUri().toURL()};
                apis.put(version.getFileName().toString(),
                        new Api(new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())));
            }
        }
        if (apis.size() < 2 || apis.tailMap(SPIGOT).size() != 1) {
            throw new IOException(folder + " needs <version>/classes for Paper, and one spigot-<version>/classes");
        }
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length == 0) {
            throw new IllegalArgumentException("Name the folder of the real APIs with -Papis=<folder>");
        }
        List<String> faults = new ApiCheck(Path.of(arguments[0])).rewriteList();
        faults.forEach(System.err::println);
        System.exit(faults.isEmpty() ? 0 : 1);
    }

    private List<String> rewriteList() throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(ApiSurface.LIST));
        lines.removeIf(line -> !line.startsWith("#"));
        Map<String, String> listed = ApiSurface.listed();
        for (String reference : ApiSurface.ofJar().references()) {
            String versions = reference.startsWith(ApiSurface.MODEL_ENGINE)
                    ? listed.getOrDefault(reference, ApiSurface.UNCHECKED) : check(reference);
            lines.add(versions + " " + reference);
        }
        Files.writeString(ApiSurface.LIST, String.join("\n", lines) + "\n");
        return faults;
    }

    private String check(String reference) {
        Optional<Kind> expected = stubs.find(reference);
        List<String> marks = new ArrayList<>();
        for (String version : apis.keySet()) {
            if (expected.isPresent() && apis.get(version).find(reference).equals(expected)) {
                marks.add(version);
            } else if (version.startsWith(SPIGOT)) {
                marks.add(ApiSurface.PAPER_ONLY);
            } else {
                faults.add("Paper " + version + " does not have this as the stubs do: " + reference);
                return ApiSurface.UNCHECKED;
            }
        }
        return String.join(",", marks);
    }
}
