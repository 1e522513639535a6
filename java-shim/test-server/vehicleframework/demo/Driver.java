package vehicleframework.demo;

import static vehicleframework.demo.DemoFailure.require;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import vehicleframework.demo.Keybinds.Chord;
import vehicleframework.testserver.Key;

/** Works the keys tick by tick, and measures the speed over the ground. Each change of gear is printed. */
final class Driver {
    static final int SECOND = 20;
    static final double STANDING_KMH = 0.01;
    private static final double KMH_PER_BLOCK_A_TICK = 3.6 * SECOND;
    private static final double SETTLED_KMH = 0.05;
    private static final double WALKING_KMH = 4;
    private static final int PATIENCE_SECONDS = 120;

    private final Client client;
    private final Vehicle vehicle;
    private final Keybinds keys;
    private Optional<String> gear = Optional.empty();
    private double speedKmh;
    private double turnDegrees;
    private int ticks;

    Driver(Client client, Vehicle vehicle, Keybinds keys) {
        this.client = client;
        this.vehicle = vehicle;
        this.keys = keys;
    }

    /** Over the last tick, and negative in reverse. */
    double speedKmh() {
        return speedKmh;
    }

    /** To the left, over the last tick. */
    double turnDegrees() {
        return turnDegrees;
    }

    double seconds() {
        return (double) ticks / SECOND;
    }

    void hold(List<Chord> chords, int duration) {
        client.player().hold(chords.stream().flatMap(Chord::held).distinct().toArray(Key[]::new));
        for (int done = 0; done < duration; done++) {
            Vector3d before = vehicle.position();
            Vector3d noseBefore = vehicle.nose();
            String barBefore = actionBar();
            client.server().tick();
            ticks++;
            Vector3d step = vehicle.position().sub(before).mul(1, 0, 1);
            speedKmh = Math.copySign(step.length(), step.dot(vehicle.nose())) * KMH_PER_BLOCK_A_TICK;
            turnDegrees = -vehicle.degreesLeftTo(noseBefore);
            Optional<String> shown = client.phrases().gear(actionBar());
            if (!shown.equals(gear) && !actionBar().equals(barBefore) && Math.abs(speedKmh) > STANDING_KMH) {
                gear = shown;
                showActionBar();
            }
        }
    }

    /** Holds the chord until the speed has stopped changing, and returns that speed. */
    double flatOut(Chord chord) {
        for (int waited = 0; waited < PATIENCE_SECONDS; waited += 2) {
            double before = speedKmh;
            hold(List.of(chord), 2 * SECOND);
            if (Math.abs(speedKmh - before) < SETTLED_KMH) {
                break;
            }
        }
        return speedKmh;
    }

    /**
     * Returns the seconds that it took to come to rest. Without a brake, the throttle is worked against the motion, in
     * taps at the end so as not to overshoot.
     */
    double stop() {
        Optional<Chord> brake = keys.first("BRAKE");
        double start = seconds();
        while (Math.abs(speedKmh) > STANDING_KMH) {
            require(seconds() < start + PATIENCE_SECONDS, "The vehicle would not stop.");
            hold(brake.or(() -> speedKmh > 0 ? keys.backward() : keys.forward()).stream().toList(), 1);
            if (brake.isEmpty() && Math.abs(speedKmh) < WALKING_KMH) {
                hold(List.of(), 3);
            }
        }
        double taken = seconds() - start;
        hold(brake.stream().toList(), 2 * SECOND); // The brake closes the throttle only gradually.
        client.player().releaseKeys();
        return taken;
    }

    void showActionBar() {
        client.transcript().shown("bar", actionBar());
    }

    private String actionBar() {
        return client.player().screen().actionBar();
    }
}
