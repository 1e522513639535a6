package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;

class OtherVehiclesTest extends Story {
    @BeforeEach
    void startTheServer() {
        start();
    }

    @Test
    void theHelicopterLiftsAndHovers() {
        Car helicopter = spawn(steve, "helicopter");
        board(steve, helicopter, "pilot");
        Point parked = helicopter.position();
        steve.hold(Key.SPACE);
        within(20, () -> helicopter.position().y() > parked.y() + 20);

        steve.releaseKeys();
        server.tick(8 * SECOND);
        assertEquals(0, distanceIn(5 * SECOND, helicopter), 0.5);
        assertAt(parked.plus(0, 25, 0), helicopter.position(), 6);
    }

    @Test
    void theTorpedoBoatFloatsAtItsDraftAndGetsUnderWay() {
        world.fill(-10, 59, 1, 10, 63, 120, "water");
        Car boat = spawn(steve, "torpedo_boat");
        server.tick(10 * SECOND);
        double keel = boat.position().y();
        assertEquals(64 - 1.07, keel, 0.15); // Water stops a little short of its block's top.

        board(steve, boat, "helm");
        steve.hold(Key.W);
        within(20, () -> boat.position().z() > 60);
        assertEquals(keel, boat.position().y(), 0.05);
    }

    @Test
    void aFlansDefinitionInAPackDrives() throws IOException {
        files.write("packs/farm/vehicles/Runabout.txt", """
                Name Farm Runabout
                ShortName runabout
                RealMassKg 700
                RealEnginePowerKw 40
                RealMaxSpeedKmh 50
                WheelPosition 0 -16 -4 -12
                WheelPosition 1 -16 -4 12
                WheelPosition 2 16 -4 12
                WheelPosition 3 16 -4 -12
                Driver 0 4 0
                SetupPart core 100 -24 -4 -14 48 16 28
                """);
        assertSays("warnings: 0.", type(steve, "/vf reload"));
        Car runabout = spawn(steve, "runabout");
        board(steve, runabout, "driver");

        steve.hold(Key.W);
        server.tick(15 * SECOND);
        assertEquals(50, speedKmh(runabout), 0.5);
    }
}
