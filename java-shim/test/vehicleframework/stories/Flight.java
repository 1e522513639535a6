package vehicleframework.stories;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;

/** A story in the starter fighter, which has a second seat here. */
abstract class Flight extends Story {
    static final int CRUISING_HEIGHT = 150;

    Car fighter;

    @BeforeEach
    void seatSteveInAFighter() throws IOException {
        start();
        files.edit("vehicles/fighter.yml", "- captain(pilot)", "- captain(pilot)\n    - passenger(nose)");
        type(steve, "/vf reload");
        fighter = spawn(steve, "fighter");
        board(steve, fighter, "pilot");
    }

    /** Southward. W stays held, and the fighter flies level. */
    void climbTo(int height) {
        steve.hold(Key.W);
        steve.look(0, -20);
        within(90, () -> steve.position().y() > height);
        steve.look(0, 0);
        server.tick(3 * SECOND);
    }

    /** How far the fighter goes along each axis in the next second. */
    Point nextSecond() {
        Point from = fighter.position();
        server.tick(SECOND);
        return fighter.position().plus(-from.x(), -from.y(), -from.z());
    }
}
