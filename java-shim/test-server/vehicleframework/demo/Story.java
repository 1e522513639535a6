package vehicleframework.demo;

import static vehicleframework.demo.DemoFailure.require;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestServer;

/** From the server's first start to its second. The starter jeep must do everything; any other does what it can. */
final class Story {
    private static final String PLAYER = "Steve";
    private static final String JEEP = "jeep";
    private static final int SETTLING_SECONDS = 6;

    private final TestServer server;
    private final Transcript transcript;
    private final Album album;
    private final boolean isStarter;
    private boolean isStarterJeep;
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
        String id = choose(wantedId.or(() -> Optional.of(JEEP).filter(jeep -> isStarter)));
        VehicleFile file = VehicleFile.find(server.pluginFolder(), id);
        isStarterJeep = isStarter && id.equals(JEEP);

        transcript.chapter("2. " + PLAYER + " gets in");
        if (file.flies() || file.floats()) {
            Outing.walkToStart(client, !file.flies());
            album.surveyStrip(client.player().position());
        }
        Vehicle vehicle = spawn(id);
        boolean seated = new SeatMenu(client).getIn();
        Keybinds keys = seated ? askForKeys() : new Keybinds(client.phrases(), List.of());
        album.record(vehicle, client.player());

        Drive drive = new Drive(client, vehicle, keys, album);
        OptionalDouble topSpeedKmh = OptionalDouble.empty();
        boolean aloft = false;
        if (file.flies()) {
            transcript.chapter("3. The flight");
            aloft = new Outing(client, vehicle, keys, album).fly(file.hovers());
        } else if (file.floats()) {
            transcript.chapter("3. The voyage");
            new Outing(client, vehicle, keys, album).sail();
        } else {
            transcript.chapter("3. The drive");
            topSpeedKmh = driveOff(drive);
        }

        transcript.chapter("4. The owner edits the vehicle" + (seated ? ", with " + PLAYER + " aboard" : ""));
        new Reloading(client, vehicle, drive, topSpeedKmh).play(file, isStarterJeep);
        album.recordEdited(vehicle, client.player());

        if (aloft) {
            transcript.chapter("5. The server restarts in mid-flight");
            new Restart(client, vehicle).inFlight();
            return;
        }
        transcript.chapter("5. " + PLAYER + " leaves it, and the server restarts");
        if (topSpeedKmh.isPresent()) {
            drive.brakeAndReverse();
        }
        if (seated) {
            new SeatMenu(client).getOut(keys);
        }
        new Restart(client, vehicle).parked();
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
        server.tick(SETTLING_SECONDS * Driver.SECOND);
        return new Vehicle(server.world());
    }

    private Keybinds askForKeys() {
        int read = client.chatLength();
        server.tick(2); // A pilot is told how it flies.
        client.chatSince(read).forEach(transcript::chat);
        List<String> lines = client.type("/vf keybinds", "keybinds.title");
        transcript.chat(lines.getFirst() + ": " + String.join(" · ", lines.subList(1, lines.size())));
        return new Keybinds(client.phrases(), lines);
    }

    /** The top speed, of a vehicle that reaches the open plain. */
    private OptionalDouble driveOff(Drive drive) {
        if (!drive.pullAway()) {
            cannot("This vehicle does not pull away on the road.");
        } else if (!drive.followRoad()) {
            cannot("This vehicle moves, but is stopped by the hill or runs wide of a bend.");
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
        require(!isStarterJeep, "The starter jeep did not drive to the end of the road.");
        transcript.tell(sentence);
    }
}
