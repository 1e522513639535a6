package vehicleframework.demo;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javax.imageio.ImageIO;
import vehicleframework.testserver.TestServer;
import vehicleframework.testserver.Version;

/** {@code make demo}: plays the {@link Story} on a fresh server, and saves a picture of the drive. */
public final class Demo {
    private Demo() {
    }

    /** Takes the output folder, an owner's plugin folder or nothing, a vehicle's id or nothing, and the server. */
    public static void main(String[] arguments) {
        try {
            play(Path.of(arguments[0]), given(arguments[1]).map(Demo::path), given(arguments[2]),
                    version(arguments[3]), System.out);
        } catch (DemoFailure | AssertionError | IOException | UncheckedIOException failure) {
            System.err.println("\nThe demo stopped. " + (failure instanceof DemoFailure ? "" : "Unexpected: ")
                    + (failure instanceof IOException ? failure : failure.getMessage()));
            System.exit(1);
        }
    }

    static void play(Path output, Optional<Path> ownersFolder, Optional<String> id, Version version, PrintStream out)
            throws IOException {
        Path picture = output.resolve("drive.png");
        Path serverFolder = output.resolve("server");
        if (ownersFolder.isPresent()) {
            Folders.requirePluginFolder(ownersFolder.get(), serverFolder);
        }
        Folders.delete(picture);
        Folders.delete(serverFolder);
        Transcript transcript = new Transcript(out);
        TestServer server = new TestServer(serverFolder, version);
        if (ownersFolder.isPresent()) {
            Folders.copyContent(ownersFolder.get(), server.pluginFolder());
        }
        Album album = new Album(server.world());
        try (server) {
            new Story(server, transcript, album, ownersFolder.isEmpty()).play(id);
        }
        ImageIO.write(album.picture(), "png", picture.toFile());
        transcript.chapter("The picture of the drive is " + picture);
    }

    private static Version version(String server) {
        return switch (server.toLowerCase(Locale.ROOT)) {
            case "paper" -> Version.PAPER_1_21_4;
            case "spigot" -> Version.SPIGOT_1_21_4;
            default -> throw new DemoFailure("SERVER is paper or spigot, not \"" + server + "\".");
        };
    }

    private static Optional<String> given(String argument) {
        return Optional.of(argument).filter(text -> !text.isBlank());
    }

    /** Not every shell expands the tilde in {@code DIR=~/server}. */
    private static Path path(String text) {
        return text.startsWith("~/") ? Path.of(System.getProperty("user.home"), text.substring(2)) : Path.of(text);
    }
}
