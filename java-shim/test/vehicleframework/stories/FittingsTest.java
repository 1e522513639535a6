package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestInteraction;
import vehicleframework.testserver.TestMob;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestShulker;

class FittingsTest extends Story {
    @BeforeEach
    void startTheServer() {
        start();
    }

    @Test
    void aHorseDrawsTheCartWithAPigAboardAndAGunInTow() {
        Car gun = spawn(steve, "field_gun");
        steve.walkTo(0.5, 64, 3.5);
        Car cart = spawn(steve, "horse_cart");
        TestMob horse = world.spawnMob("horse", new Point(3, 64, 6)).withSpeed(0.3).ledBy(steve);
        TestMob pig = world.spawnMob("pig", new Point(-3, 64, 6));
        assertSays("Harnessed", answerTo(steve, () -> cart.clickedBy(steve)));
        steve.selectSlot(1); // The lead has come back into his hand, and would let the horse out again.
        openMenu(steve, cart);
        answerTo(steve, () -> choose(steve, "pen"));
        pig.clickedBy(steve);
        server.tick(2); // Any other click in the tick of a pick is taken for the rest of that one.
        answerTo(steve, () -> steve.sneakClick(gun.parts(TestInteraction.class).getFirst()));
        assertSays("tows", answerTo(steve, () -> steve.sneakClick(cart.parts(TestInteraction.class).getFirst())));

        board(steve, cart, "driver");
        steve.hold(Key.W);
        server.tick(4 * SECOND);
        assertEquals(0.15 * KMH_PER_BLOCK_A_TICK, speedKmh(cart), 0.1);
        for (Point follower : List.of(horse.position(), pig.position(), gun.position())) {
            assertAt(cart.position(), follower, 6);
        }
    }

    @Test
    void theJeepHasADeckLightsAndAHornAndRunsOverWhatIsInItsWay() {
        Car jeep = spawn(steve, "jeep");
        server.await(() -> !jeep.parts(TestShulker.class).isEmpty());
        TestMob cow = world.spawnMob("cow", new Point(0.5, 64, 30));
        board(steve, jeep, "driver");
        steve.selectSlot(7);
        steve.selectSlot(8);
        server.await(() -> steve.screen().fakeBlocks().containsValue("minecraft:light[level=15]"));
        assertEquals(1, steve.screen().sounds().size());

        steve.hold(Key.W);
        within(6, () -> cow.lastAttacker().isPresent());
        assertEquals(Optional.of(steve.id()), cow.lastAttacker());
        assertEquals(List.of(), jeep.parts(TestShulker.class));

        TestPlayer admin = server.join("Admin").op();
        admin.walkTo(500, 64, 0);
        brakeToAStop(steve, jeep);
        admin.type("/vf tp " + jeep.id().substring(0, 8));
        server.await(() -> admin.position().distanceTo(jeep.position()) < 3);
        type(admin, "/vf remove " + jeep.id().substring(0, 8));
        assertEquals(Map.of(), steve.screen().fakeBlocks());
    }
}
