package vehicleframework.demo;

import static vehicleframework.demo.DemoFailure.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/** The owner edits a vehicle that is in use: first with a typo, which must change nothing, and then without. */
record Reloading(Client client, Vehicle vehicle, Drive drive, OptionalDouble topSpeedKmh) {
    private static final String STARTER_MODEL = "models/jeep.yml";
    private static final String NEW_PAINT = "red_concrete";
    private static final double SAME_SPEED = 0.02;

    void play(VehicleFile file, boolean isStarterJeep) throws IOException {
        boolean seated = client.player().seat().isPresent();
        String name = name();
        withTypo(file, name);

        String paint = vehicle.paint();
        file.saveEdit(false);
        transcript().tell("The owner mends the typo%s.", isStarterJeep ? repaint(paint) : "");
        require(reload(file).stream().noneMatch(line -> line.contains(file.typo())), "The typo is still reported.");
        client.server().tick(Driver.SECOND);
        require(name().contains(VehicleFile.NAME_SUFFIX), "The vehicle did not take its new name.");
        require(!isStarterJeep || vehicle.paint().equals(NEW_PAINT), "The vehicle did not take its new paint.");
        transcript().tell("\"%s\" is now \"%s\"%s.", name, name(),
                isStarterJeep ? ", drawn in " + vehicle.paint() : "");
        if (topSpeedKmh.isPresent() && file.setsSpeed()) {
            double speed = drive.topSpeedKmh();
            require(speed > Driver.STANDING_KMH && !isTopSpeed(speed), "The vehicle did not take its new speed.");
            transcript().tell("Its top speed has gone from %.1f to %.1f km/h.", topSpeedKmh.getAsDouble(), speed);
        }
        require(client.player().seat().isPresent() == seated, "The reload threw the rider out.");
    }

    private void withTypo(VehicleFile file, String name) throws IOException {
        transcript().tell("In vehicles/%s, with a slip of the finger:", file.path().getFileName());
        file.saveEdit(true).forEach(line -> transcript().tell("    %s", line.replaceAll("§.", "")));
        require(reload(file).stream().anyMatch(line -> line.contains(file.typo())), "Chat did not report the typo.");
        require(name().equals(name), "The file with the typo went live.");
        if (topSpeedKmh.isPresent()) {
            double speed = drive.topSpeedKmh();
            require(isTopSpeed(speed), "The file with the typo changed the vehicle's speed.");
            transcript().tell("The last good version stays live: still \"%s\", at %.1f km/h.", name, speed);
        } else {
            transcript().tell("The last good version stays live: still \"%s\".", name);
        }
    }

    private String repaint(String paint) throws IOException {
        Path model = client.server().pluginFolder().resolve(STARTER_MODEL);
        Files.writeString(model, Files.readString(model).replace(paint, NEW_PAINT));
        return ", and in " + STARTER_MODEL + " replaces " + paint + " with " + NEW_PAINT;
    }

    /** Prints and returns what chat says of this file, and the summary. */
    private List<String> reload(VehicleFile file) {
        List<String> chat = client.type("/vf reload", "reload.done", "reload.done-with-errors");
        List<String> shown = chat.stream()
                .filter(line -> line.contains(file.path().getFileName() + ":") || line.equals(chat.getLast()))
                .toList();
        if (shown.size() < chat.size()) {
            transcript().shown("", "(lines about other files, not shown here: " + (chat.size() - shown.size()) + ")");
        }
        shown.forEach(transcript()::chat);
        return shown;
    }

    /** The title of its menu, or of its keys for a rider, whose clicks may be bound to something else. */
    private String name() {
        if (client.player().seat().isPresent()) {
            String title = client.typeUnseen("/vf keybinds", "keybinds.title").getFirst();
            return client.phrases().argument("keybinds.title", "vehicle", title).orElse(title);
        }
        return new SeatMenu(client).title();
    }

    private boolean isTopSpeed(double speedKmh) {
        return Math.abs(speedKmh / topSpeedKmh.getAsDouble() - 1) < SAME_SPEED;
    }

    private Transcript transcript() {
        return client.transcript();
    }
}
