package vehicleframework.demo;

import static vehicleframework.demo.DemoFailure.require;
import static vehicleframework.demo.Driver.SECOND;
import static vehicleframework.demo.Driver.STANDING_KMH;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import vehicleframework.demo.Keybinds.Chord;

/** The drive itself: along the {@link Course}, flat out over the plain beyond it, and to a stop. */
final class Drive {
    private static final double SLOWEST_KMH = 16;
    private static final double FASTEST_KMH = 24;
    private static final double STEERING_SLACK_DEGREES = 3;
    private static final int STEERING_LEAD_TICKS = 5;
    private static final int COURSE_SECONDS = 90;

    private final Client client;
    private final Transcript transcript;
    private final Vehicle vehicle;
    private final Keybinds keys;
    private final Driver driver;
    private final Album album;

    Drive(Client client, Vehicle vehicle, Keybinds keys, Album album) {
        this.client = client;
        this.vehicle = vehicle;
        this.keys = keys;
        this.album = album;
        transcript = client.transcript();
        driver = new Driver(client, vehicle, keys);
    }

    /** Opens the throttle, and fills the tank if told to. False if the vehicle still stands. */
    boolean pullAway() {
        if (keys.forward().isEmpty()) {
            return false;
        }
        transcript.tell("He holds %s.", forward());
        int read = client.chatLength();
        for (int tick = 0; tick < 5 * SECOND && driver.speedKmh() <= STANDING_KMH; tick++) {
            driver.hold(List.of(forward()), 1);
            for (String line : client.chatSince(read)) {
                Optional<String> fuel = client.phrases().argument("engine.no-fuel", "fuel", line);
                if (fuel.isPresent()) {
                    transcript.chat(line);
                    driver.hold(List.of(), SECOND);
                    return new Refuelling(client).fillWith(fuel.get()) && pullAway();
                }
            }
        }
        client.player().releaseKeys();
        return driver.speedKmh() > STANDING_KMH;
    }

    /** False if the vehicle is stopped on the way, or cannot keep to the road. */
    boolean followRoad() {
        DoubleSummaryStatistics pitch = new DoubleSummaryStatistics();
        DoubleSummaryStatistics height = new DoubleSummaryStatistics();
        DoubleSummaryStatistics heading = new DoubleSummaryStatistics();
        double start = driver.seconds();
        double lastMoved = start;
        while (!Course.isFinished(vehicle.position())) {
            driver.hold(chordsForRoad(), 1);
            album.record(vehicle, client.player());
            pitch.accept(vehicle.pitchDegrees());
            height.accept(vehicle.position().y - Course.GROUND);
            heading.accept(headingDegrees());
            lastMoved = driver.speedKmh() > STANDING_KMH ? driver.seconds() : lastMoved;
            if (driver.seconds() > Math.min(lastMoved + 3, start + COURSE_SECONDS)
                    || Course.isOffRoad(vehicle.position())) {
                return false;
            }
        }
        transcript.tell("Over a hill of slabs: it climbs %.1f blocks, nose up by %.0f°, then down by %.0f°.",
                height.getMax(), pitch.getMax(), Math.abs(pitch.getMin()));
        transcript.tell("Round two bends: %s turns it %.0f° to the left, and %s %.0f° to the right.",
                keys.first("TURN_LEFT").orElseThrow(), heading.getMax(),
                keys.first("TURN_RIGHT").orElseThrow(), heading.getMax() - headingDegrees());
        return true;
    }

    /** The key stays held afterwards. */
    double topSpeedKmh() {
        double speed = driver.flatOut(forward());
        driver.showActionBar();
        return speed;
    }

    void stop() {
        driver.stop();
    }

    void brakeAndReverse() {
        Vector3d from = vehicle.position();
        String brake = keys.first("BRAKE").or(keys::backward).map(Chord::label).orElse("Letting go");
        double seconds = driver.stop();
        transcript.tell("%s stops it in %.1f s and %.1f blocks.", brake, seconds, from.distance(vehicle.position()));
        keys.backward().ifPresent(backward -> {
            double speed = driver.flatOut(backward);
            if (speed < -STANDING_KMH) {
                transcript.tell("%s backs it up at %.1f km/h, and he stops again.", backward, -speed);
            } else {
                transcript.tell("%s does not back it up: it has no reverse.", backward);
            }
            driver.stop();
        });
        driver.hold(List.of(), SECOND);
        require(Math.abs(driver.speedKmh()) <= STANDING_KMH, "The vehicle did not stay stopped.");
    }

    /** Shift or space changes what the other keys mean, so a chord with either is held alone. */
    private List<Chord> chordsForRoad() {
        double left = vehicle.degreesLeftTo(Course.aimFrom(vehicle.position()))
                - STEERING_LEAD_TICKS * driver.turnDegrees();
        List<Chord> chords = new ArrayList<>();
        if (Math.abs(left) > STEERING_SLACK_DEGREES) {
            keys.first(left > 0 ? "TURN_LEFT" : "TURN_RIGHT").ifPresent(chords::add);
        }
        Optional<Chord> throttle = driver.speedKmh() < SLOWEST_KMH ? keys.forward()
                : keys.backward().filter(chord -> driver.speedKmh() > FASTEST_KMH);
        throttle.filter(chord -> chords.isEmpty() || chord.isOneKey()).ifPresent(chords::add);
        return chords;
    }

    /** To the left of south, which is the way that it set out. */
    private double headingDegrees() {
        return -vehicle.degreesLeftTo(new Vector3d(0, 0, 1));
    }

    private Chord forward() {
        return keys.forward().orElseThrow();
    }
}
