package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.TestDisplay;
import vehicleframework.testserver.TestEntity;
import vehicleframework.testserver.TestInteraction;

class OtherPluginsTest extends Story {
    @BeforeEach
    void startTheServer() {
        start();
    }

    @Test
    void eachCancelledStepEndsInARefusalAFreeSeatAndNoStrayEntity() {
        server.otherPlugin().cancelSpawns(TestInteraction.class::isInstance);
        assertEquals(List.of("Another plugin does not allow Jeep here."), type(steve, "/vf spawn jeep"));
        assertEquals(List.of(), world.entities());
        server.otherPlugin().stopCancelling();

        Car jeep = spawn(steve, "jeep");
        List<TestEntity> body = world.entities();
        for (Runnable veto : List.<Runnable>of(
                () -> server.otherPlugin().cancelSpawns(seat -> true), server.otherPlugin()::cancelPlayerMounts)) {
            veto.run();
            openMenu(steve, jeep);
            assertEquals(List.of("You cannot get in here."), answerTo(steve, () -> choose(steve, "driver")));
            assertEquals(Optional.empty(), steve.seat());
            assertEquals(body, world.entities());
            server.otherPlugin().stopCancelling();
        }

        board(steve, jeep, "driver");
        server.otherPlugin().cancelPlayerTeleports();
        assertSays("you got out where you sat", answerTo(steve, () -> getOut(steve)));
        assertEquals(body, world.entities());
        assertEquals(List.of("§aFree"), openMenu(steve, jeep).items().get(0).lore());
        assertEquals(jeep.id(), files.onlyRow().uuid());
    }

    @Test
    void aJeepThatALagCleanerRemovesIsRebuiltUnderItsDriver() {
        Car jeep = steveInAJeep();
        steve.hold(Key.W);
        server.tick(2 * SECOND);
        List<TestEntity> removed = world.entities();

        removed.forEach(server.otherPlugin()::remove);
        awaitDrawn(jeep);

        assertEquals(removed.size(), world.entities().size());
        assertTrue(speedKmh(jeep) > 40);
        assertAt(jeep.position(), steve.position(), 1);
    }

    @Test
    void aTaggedEntityWithoutARowIsRemovedAndNoOther() {
        Car jeep = spawn(steve, "jeep");
        TestDisplay stray = server.otherPlugin().copy(jeep.parts(TestDisplay.class).getFirst());
        TestDisplay bystander = server.otherPlugin().spawn(world, stray.position());
        type(steve, "/vf kill 10");

        restart();
        server.tick(SECOND);

        assertEquals(List.of(bystander), world.entities());
    }
}
