package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestDisplay;
import vehicleframework.testserver.TestInteraction;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestServer;
import vehicleframework.testserver.TestWorld;
import vehicleframework.testserver.Version;

/** The shim in the test server under a scripted core, with Steve online and the chunks around him loaded. */
abstract class ShimFixture {
    static final UUID JEEP = new UUID(1, 1);
    static final int HANDLE = 7;
    static final Rotation UPRIGHT = new Rotation(1, 0, 0, 0);
    /** A quarter turn to the left, from facing +Z to facing +X. */
    static final Rotation TURNED_LEFT = new Rotation(Math.sqrt(0.5), 0, Math.sqrt(0.5), 0);
    static final Pose PARKED = pose(3, 64, 3, UPRIGHT);
    static final Vec DRIVERS_SEAT = new Vec(0.5, 1, 0.25);
    static final Order.Block HULL = new Order.Block("green_concrete", new Vec(-1, 0.25, -2), new Vec(2, 1, 4), UPRIGHT);
    static final Order.Hitbox BONNET = new Order.Hitbox(new Vec(0, 0, 1), 2, 1.5f);

    @TempDir
    Path folder;
    TestServer server;
    TestWorld world;
    TestPlayer steve;
    ScriptedCore core;
    VehicleFrameworkPlugin plugin;

    @BeforeEach
    void startOnTheOldestVersion() {
        startOn(Version.PAPER_1_21_4);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    /** Replaces the server with a fresh one. */
    void startOn(Version version) {
        server = new TestServer(folder, version).start(() -> new VehicleFrameworkPlugin() {
            @Override
            protected Core startCore() {
                plugin = this;
                core = new ScriptedCore();
                return core;
            }
        });
        world = server.world();
        steve = server.join("Steve");
        core.beginEpoch();
        server.tick();
        core.heard();
    }

    /** Gives orders, and lets one tick pass. */
    void order(Order... orders) {
        List.of(orders).forEach(core::order);
        server.tick();
    }

    void moveJeep(Pose pose) {
        core.move(HANDLE, pose);
        server.tick();
    }

    void showJeep() {
        order(jeep(HANDLE, PARKED, HULL));
        core.heard();
    }

    void seatSteve() {
        order(jeep(HANDLE, PARKED, HULL), steveTakesTheWheel());
        core.heard();
    }

    Order.Mount steveTakesTheWheel() {
        return new Order.Mount(steve.id(), JEEP, "driver", DRIVERS_SEAT, null);
    }

    /** Seats Steve in a vehicle at y = 150, of which the core says that it flies. */
    void takeOff() {
        seatSteve();
        moveJeep(pose(3, 150, 3, UPRIGHT));
        order(new Order.Capture(steve.id(), List.of(), false, true));
        core.heard();
    }

    TestInteraction hitbox() {
        return world.entities(TestInteraction.class).getFirst();
    }

    TestDisplay hull() {
        return world.entities(TestDisplay.class).stream().filter(TestDisplay::isVisible).findFirst().orElseThrow();
    }

    void assertHeard(Event... events) {
        assertEquals(List.of(events), core.heard());
    }

    static Order.Show jeep(int handle, Pose pose, Order.Block... blocks) {
        return new Order.Show(JEEP, handle, "world", pose, List.of(blocks), List.of(BONNET), List.of());
    }

    static Pose pose(double x, double y, double z, Rotation attitude) {
        return new Pose(new Vec(x, y, z), attitude);
    }

    static void assertAt(double x, double y, double z, Point actual) {
        assertEquals(0, actual.distanceTo(new Point(x, y, z)), 1e-5, () -> "It is at " + actual);
    }
}
