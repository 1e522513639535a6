package vehicleframework.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;

/** A file that is removed before a piece of set-up and written after it, so that only finished work is skipped. */
record Stamp(Path file) {
    boolean exists() {
        return Files.exists(file);
    }

    boolean says(String text) throws IOException {
        try {
            return Arrays.equals(Files.readAllBytes(file), text.getBytes(UTF_8));
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    void write(String text) throws IOException {
        Files.writeString(file, text);
    }

    void remove() throws IOException {
        Files.deleteIfExists(file);
    }
}
