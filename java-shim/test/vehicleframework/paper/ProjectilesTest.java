package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.testserver.TestDisplay;
import vehicleframework.testserver.TestWorld;

class ProjectilesTest extends ShimFixture {
    private static final int SHELL = 40;

    @Test
    void aShotIsDrawnMovedTurnedAndHidden() {
        order(shell(SHELL, "world", "fire_charge"));
        TestDisplay display = displays().getFirst();
        assertEquals("fire_charge", display.item().material());
        assertEquals(12, display.item().modelData());
        assertFalse(display.isPersistent());
        assertTrue(display.tag("vehicle") != null && display.moveSmoothing() > 0 && display.visibleFromBlocks() >= 128);

        fly(pose(9, 70, 3, TURNED_LEFT));
        assertAt(9.5, 70, 3, display.drawnAt(0, 0, 1));

        order(new Order.HideProjectile(SHELL));
        assertEquals(List.of(), displays());
    }

    @Test
    void aShotVanishesOverUnloadedChunksAndComesBack() {
        order(shell(SHELL, "world", "arrow"));
        fly(pose(5000, 70, 3, UPRIGHT));
        assertEquals(List.of(), displays());

        fly(pose(5, 70, 3, UPRIGHT));
        server.otherPlugin().remove(displays().getFirst());
        fly(pose(6, 70, 3, UPRIGHT));
        assertAt(6, 70, 3, displays().getFirst().position());
        assertHeard();
    }

    @Test
    void aRefusedShotIsNotAskedForAgain() {
        server.otherPlugin().cancelSpawns(entity -> true);
        order(shell(SHELL, "world", "arrow"));
        fly(pose(5, 70, 3, UPRIGHT));

        assertEquals(1, server.timesRaised(EntitySpawnEvent.class));
    }

    @Test
    void shotsGoWithTheEpochAndWithThePlugin() {
        order(shell(SHELL, "world", "arrow"));
        core.beginEpoch();
        fly(PARKED);
        assertEquals(List.of(), displays());

        order(shell(SHELL, "world", "arrow"));
        server.disablePlugin();
        assertEquals(List.of(), displays());
    }

    @Test
    void aShotGoesWithItsWorld() {
        TestWorld nether = server.loadWorld("nether");
        order(new Order.HoldChunks("nether", List.of(new Column(0, 0))));
        server.await(() -> nether.chunks().isLoaded(0, 0));
        order(shell(SHELL, "nether", "arrow"));
        assertEquals(1, nether.entities().size());

        nether.unload();
        nether.load();
        order(new Order.HoldChunks("nether", List.of(new Column(0, 0))));
        server.await(() -> nether.chunks().isLoaded(0, 0));
        fly(PARKED);
        assertEquals(List.of(), nether.entities());
    }

    @Test
    void anUnknownMaterialWarnsOnce() {
        order(shell(1, "world", "no_such_shell"), shell(2, "world", "no_such_shell"));

        assertEquals(2, displays().size());
        assertEquals(1, server.log().warnings().size());
    }

    private void fly(Pose pose) {
        core.move(SHELL, pose);
        server.tick();
    }

    private List<TestDisplay> displays() {
        return world.entities(TestDisplay.class);
    }

    private static Order shell(int handle, String world, String material) {
        return new Order.ShowProjectile(handle, world, PARKED, material, 12, 0.5f);
    }
}
