package vehicleframework.demo;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.joml.Vector3d;
import vehicleframework.demo.Keybinds.Chord;
import vehicleframework.testserver.TestInteraction;

/** What an aircraft or a boat does in place of the drive. It starts on the open plain, west of the road. */
final class Outing {
    private static final int START_X = -100;
    private static final int CANAL_HALF_WIDTH = 12;
    private static final int CANAL_LENGTH = 500;
    private static final int CANAL_DEPTH = 3;
    private static final int CLIMB = 30;
    private static final int PATIENCE_SECONDS = 60;
    private static final int CRUISE_SECONDS = 10;

    private final Client client;
    private final Transcript transcript;
    private final Vehicle vehicle;
    private final Keybinds keys;
    private final Driver driver;
    private final Album album;
    private final Vector3d start;

    Outing(Client client, Vehicle vehicle, Keybinds keys, Album album) {
        this.client = client;
        this.vehicle = vehicle;
        this.keys = keys;
        this.album = album;
        transcript = client.transcript();
        driver = new Driver(client, vehicle, keys);
        start = vehicle.position();
    }

    static void walkToStart(Client client, boolean onWater) {
        if (onWater) {
            client.server().world().fill(START_X - CANAL_HALF_WIDTH, Course.GROUND - CANAL_DEPTH, 1,
                    START_X + CANAL_HALF_WIDTH, Course.GROUND - 1, CANAL_LENGTH, "water");
        }
        client.player().walkTo(START_X + 0.5, Course.GROUND, 0.5);
        client.server().tick(Driver.SECOND);
        client.transcript().tell("He walks to %s.", onWater ? "the end of a canal" : "the open plain");
    }

    /** True if it is in the air afterwards. */
    boolean fly(boolean hovers) {
        Optional<Chord> lift = hovers ? keys.first("UP") : keys.forward();
        if (lift.isEmpty() || keys.forward().isEmpty()) {
            transcript.tell("He has no key that would take it up.");
            return false;
        }
        transcript.tell("He holds %s%s.", lift.get(), hovers ? "" : ", and looks up");
        client.player().look(0, hovers ? 0 : -20);
        boolean climbed = holdUntil(lift.get(), () -> height() > CLIMB);
        client.player().look(0, 0);
        if (!climbed) {
            transcript.tell("After %d s it is only %.0f blocks up, and he gives up.", PATIENCE_SECONDS, height());
            driver.stop();
            return false;
        }
        transcript.tell("It climbs %d blocks in %.0f s, and is then %.0f blocks from the start.",
                CLIMB, driver.seconds(), distance());
        cruise(keys.forward().get());
        client.player().releaseKeys();
        return true;
    }

    void sail() {
        double keel = client.server().world().entities(TestInteraction.class).stream()
                .mapToDouble(hitbox -> hitbox.position().y()).min().orElseThrow();
        transcript.tell("Its keel is %.1f blocks below the bank, in %d blocks of water.",
                Course.GROUND - keel, CANAL_DEPTH);
        keys.forward().ifPresent(forward -> {
            transcript.tell("He holds %s.", forward);
            holdUntil(forward, () -> distance() > CANAL_LENGTH / 2.0);
            driver.showActionBar();
            transcript.tell("After %.0f s it has gone %.0f blocks, and makes %.1f km/h.",
                    driver.seconds(), distance(), driver.speedKmh());
            transcript.tell("He stops it in %.1f s.", driver.stop());
        });
    }

    private void cruise(Chord forward) {
        driver.hold(List.of(forward), CRUISE_SECONDS * Driver.SECOND);
        driver.showActionBar();
        transcript.tell("He looks ahead, holding %s. After %d s it makes %.0f km/h, %.0f blocks up.",
                forward, CRUISE_SECONDS, driver.speedKmh(), height());
        Vector3d nose = vehicle.nose();
        client.player().look(90, 0);
        driver.hold(List.of(forward), CRUISE_SECONDS * Driver.SECOND);
        transcript.tell("He looks to the right, and in %d s it turns by %.0f°.",
                CRUISE_SECONDS, vehicle.degreesLeftTo(nose));
    }

    private boolean holdUntil(Chord chord, BooleanSupplier done) {
        while (!done.getAsBoolean() && driver.seconds() < PATIENCE_SECONDS) {
            driver.hold(List.of(chord), 1);
            if (distance() < Album.STRIP_LENGTH) {
                album.record(vehicle, client.player());
            }
        }
        return done.getAsBoolean();
    }

    private double height() {
        return vehicle.position().y - start.y;
    }

    private double distance() {
        return vehicle.position().sub(start).mul(1, 0, 1).length();
    }
}
