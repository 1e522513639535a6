package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestPlayer;

class CarParkTest extends Story {
    private static final int ROWS = 20;
    private static final int COLUMNS = 25;

    @Test
    @Tag("long")
    void fiveHundredParkedJeepsCostNoCallUntilOneIsUndermined() {
        start();
        List<TestPlayer> drivers = IntStream.range(0, 5).mapToObj(this::driverBeyondThePark).toList();
        server.tick(2 * SECOND);
        int movesOfFive = movesWhileReversing(drivers, 0);
        server.tick(10 * SECOND); // The core lets go of the sections that they have left.
        Map<String, Integer> idleCalls = callsInTwoSeconds();

        Map<Car, Point> parked = park();
        assertEquals(idleCalls, callsInTwoSeconds());
        assertTrue(movesOfFive > 0);
        assertEquals(movesOfFive, movesWhileReversing(drivers, ROWS * COLUMNS));

        for (int x = -1; x <= 1; x++) {
            for (int z = 1; z <= 5; z++) {
                steve.mine(x, 63, z);
            }
        }
        server.tick(2 * SECOND);
        List<Point> moved = parked.keySet().stream()
                .filter(car -> !car.position().equals(parked.get(car))).map(Car::position).toList();
        assertEquals(1, moved.size(), moved::toString);
        assertAt(new Point(0.5, 63, 3.5), moved.getFirst(), 0.01);
        assertEquals(ROWS * COLUMNS + drivers.size(), files.rows().size());
    }

    private TestPlayer driverBeyondThePark(int number) {
        TestPlayer driver = server.join("Driver" + number).op();
        driver.walkTo(4 * number, 64, -60);
        board(driver, spawn(driver, "jeep"), "driver");
        return driver;
    }

    /** A jeep appears 3.2 blocks ahead of its owner, so the one in the middle is at 0.5, 3.5. */
    private Map<Car, Point> park() {
        List<Car> driven = Car.allIn(world);
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                steve.walkTo(0.5 + 4 * (column - COLUMNS / 2), 64, 0.3 + 5 * (row - ROWS / 2));
                steve.type("/vf spawn jeep");
            }
            steve.walkTo(0.5, 64, 0.5);
            server.tick();
        }
        server.await(() -> steve.screen().chat().size() == ROWS * COLUMNS);
        server.tick(5 * SECOND);
        return Car.allIn(world).stream().filter(car -> !driven.contains(car))
                .collect(Collectors.toMap(car -> car, Car::position));
    }

    /** Two seconds hold a whole number of each of the plugin's rounds. */
    private Map<String, Integer> callsInTwoSeconds() {
        return server.calls().during(() -> server.tick(2 * SECOND));
    }

    private int movesWhileReversing(List<TestPlayer> drivers, int parked) {
        assertEquals(drivers.size() + parked, Car.allIn(world).size());
        drivers.forEach(driver -> driver.hold(Key.S));
        server.tick(SECOND);
        int moves = callsInTwoSeconds().get("setPos");
        drivers.forEach(driver -> driver.hold(Key.SPACE));
        server.tick(3 * SECOND);
        return moves;
    }
}
