package vehicleframework.demo;

import static vehicleframework.demo.DemoFailure.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.joml.Matrix4d;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestServer;

/** From the server's first start to its second. The starter must do everything; an owner's vehicle does what it can. */
final class Story {
    private static final String PLAYER = "Steve";
    private static final double SAME_PLACE = 0.01;

    private final TestServer server;
    private final Transcript transcript;
    private final Album album;
    private final boolean isStarter;
    private Client client;

    Story(TestServer server, Transcript transcript, Album album, boolean isStarter) {
        this.server = server;
        this.transcript = transcript;
        this.album = album;
        this.isStarter = isStarter;
    }

    void play(Optional<String> wantedId) throws IOException {
        transcript.chapter("1. The server starts, with " + (isStarter ? "only the jar" : "a copy of your files"));
        start();
        String id = choose(wantedId);

        transcript.chapter("2. " + PLAYER + " gets in");
        Vehicle vehicle = spawn(id);
        boolean seated = new SeatMenu(client).getIn();
        Keybinds keys = seated ? askForKeys() : new Keybinds(client.phrases(), List.of());
        album.record(vehicle, client.player());

        transcript.chapter("3. The drive");
        Drive drive = new Drive(client, vehicle, keys, album);
        OptionalDouble topSpeedKmh = driveOff(drive);

        transcript.chapter("4. The owner edits the vehicle" + (seated ? ", with " + PLAYER + " aboard" : ""));
        new Reloading(client, vehicle, drive, topSpeedKmh).play(VehicleFile.find(server.pluginFolder(), id), isStarter);
        album.recordEdited(vehicle, client.player());

        transcript.chapter("5. " + PLAYER + " leaves it, and the server restarts");
        if (topSpeedKmh.isPresent()) {
            drive.brakeAndReverse();
        }
        if (seated) {
            new SeatMenu(client).getOut(keys);
        }
        restart(vehicle);
    }

    private void start() throws IOException {
        Course.build(server.world());
        Set.of(".yml:", ".yaml:", ".bbmodel:").forEach(server.log()::expectSevere); // A file's errors stop no server.
        TestPlayer player = server.start().join(PLAYER).op();
        client = new Client(server, player, new Phrases(server.pluginFolder()), transcript);
        Set<String> told = new HashSet<>();
        while (!server.coreStatus().equals("running")) {
            String status = server.coreStatus();
            if (told.add(status)) {
                int read = client.chatLength();
                transcript.typed("/vf");
                player.type("/vf");
                client.chatSince(read).forEach(transcript::chat);
            }
            require(Set.of("starting", "installing", "running").contains(status), "The plugin's core did not start.");
            server.tick();
        }
        List<String> help = client.type("/vf", "help.title");
        transcript.chat(help.getFirst());
        transcript.shown("", "(and " + (help.size() - 1) + " commands)");
        album.surveyCourse();
    }

    private String choose(Optional<String> wanted) throws IOException {
        List<String> ids = client.player().pressTab("/vf spawn ");
        require(!ids.isEmpty(), "No vehicle loads from that folder. `vf check DIR` says why.");
        for (String id : ids) {
            if (wanted.isPresent() ? id.equalsIgnoreCase(wanted.get())
                    : ids.size() == 1 || VehicleFile.find(server.pluginFolder(), id).looksLikeACar()) {
                return id;
            }
        }
        String unknown = wanted.map(id -> "There is no vehicle \"" + id + "\", or its file has errors. ").orElse("");
        throw new DemoFailure(unknown + "Choose one with VEHICLE=<id>: " + String.join(", ", ids) + ".");
    }

    private Vehicle spawn(String id) {
        String answer = client.type("/vf spawn " + id, "spawn.done", "spawn.no-room", "spawn.unknown").getLast();
        transcript.chat(answer);
        require(client.phrases().is("spawn.done", answer), id + " was not spawned.");
        server.tick(Driver.SECOND);
        return new Vehicle(server.world());
    }

    private Keybinds askForKeys() {
        List<String> lines = client.type("/vf keybinds", "keybinds.title");
        transcript.chat(lines.getFirst() + ": " + String.join(" · ", lines.subList(1, lines.size())));
        return new Keybinds(client.phrases(), lines);
    }

    /** The top speed, of a vehicle that reaches the open plain. */
    private OptionalDouble driveOff(Drive drive) {
        if (!drive.pullAway()) {
            cannot("This vehicle does not drive from here: so far, only ground vehicles with an engine do.");
        } else if (!drive.followRoad()) {
            cannot("This vehicle moves, but does not get along the road, which takes steering and `terrain-follow`.");
            drive.stop();
        } else {
            transcript.tell("Then flat out across the plain.");
            double speed = drive.topSpeedKmh();
            require(speed > Driver.STANDING_KMH, "The vehicle came to a stand at full throttle.");
            transcript.tell("Top speed, measured over the ground: %.1f km/h.", speed);
            return OptionalDouble.of(speed);
        }
        return OptionalDouble.empty();
    }

    private void cannot(String sentence) {
        require(!isStarter, "The starter vehicle did not drive to the end of the road.");
        transcript.tell(sentence);
    }

    private void restart(Vehicle vehicle) throws IOException {
        server.tick(Driver.SECOND);
        Matrix4d left = vehicle.pose();
        transcript.tell("It is left at %s.", place(vehicle));
        server.restart();
        require(!vehicle.isDrawn(), "The vehicle's entities outlived the server.");
        Path database = server.pluginFolder().resolve("data/vehicles.db");
        require(Files.exists(database), "The plugin wrote no database.");
        transcript.tell("The server stops, and its entities are gone. data/vehicles.db holds %d KB.",
                Files.size(database) / 1024);
        server.awaitCore().join(PLAYER);
        client.await(vehicle::isDrawn, "The vehicle did not come back after the restart.");
        server.tick(Driver.SECOND);
        transcript.tell("It starts again, and %s joins. The vehicle is at %s.", PLAYER, place(vehicle));
        require(vehicle.pose().equals(left, SAME_PLACE), "The vehicle is not as it was left.");
    }

    private static String place(Vehicle vehicle) {
        return String.format(Locale.ROOT, "x %.2f, y %.2f, z %.2f",
                vehicle.position().x, vehicle.position().y, vehicle.position().z);
    }
}
