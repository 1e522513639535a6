package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Version;

class ControlsTest extends ShimFixture {
    @ParameterizedTest
    @EnumSource(Version.class)
    void aRightClickOnAVehicleIsReportedOnce(Version version) {
        startOn(version);
        order(new Order.Publish(List.of("vf.admin"), List.of(), Map.of(), List.of(), 0.5, 18, List.of()));
        showJeep();
        steve.op().wield("coal", 3);

        assertFalse(steve.rightClick(hitbox()));
        Item coal = new Item("coal", null, null, List.of());
        assertHeard(new Event.VehicleClicked(steve.id(), JEEP, coal, List.of("vf.admin"), List.of(), false, List.of()));
    }

    @Test
    void aRidersClickOnTheVehicleIsNoButton() {
        seatSteve();
        steve.rightClick(hitbox());

        assertHeard(new Event.VehicleClicked(steve.id(), JEEP, null, List.of(), List.of(), false, List.of()));
    }

    @Test
    void aClickThatAnotherPluginCancelsIsNotReported() {
        showJeep();
        server.otherPlugin().cancel(PlayerInteractEntityEvent.class, event -> true);
        steve.rightClick(hitbox());

        assertHeard();
    }

    @ParameterizedTest
    @CsvSource({"W, 1", "A, 2", "S, 4", "D, 8", "SPACE, 16", "SHIFT, 32", "SPRINT, 64"})
    void eachKeyHasItsBit(Key key, int bit) {
        seatSteve();
        steve.hold(key);

        assertHeard(new Event.KeysChanged(steve.id(), bit, bit));
    }

    @Test
    void onlyAKeyThatGoesDownIsTapped() {
        seatSteve();
        steve.hold(Key.W);
        core.heard();
        steve.hold(Key.W, Key.D);
        steve.releaseKeys();

        assertHeard(new Event.KeysChanged(steve.id(), 9, 8), new Event.KeysChanged(steve.id(), 0, 0));
    }

    @Test
    void aRidersButtonsAreEachReportedOnce() {
        seatSteve();
        steve.leftClick();
        steve.rightClickBlock(3, 63, 3);

        assertFalse(steve.swapHands());
        assertHeard(pressed("LEFT_CLICK"), pressed("RIGHT_CLICK"), pressed("SWAP"));
    }

    @Test
    void theSwingOfDroppingAnItemIsNoClick() {
        seatSteve();
        server.otherPlugin().raise(new PlayerDropItemEvent(steve.entity()));
        steve.leftClick();
        assertHeard();

        server.tick();
        steve.leftClick();
        assertHeard(pressed("LEFT_CLICK"));
    }

    @Test
    void aPlayerOnFootIsLeftAlone() {
        steve.hold(Key.W);
        steve.leftClick();

        assertTrue(steve.rightClickBlock(3, 63, 3));
        assertTrue(steve.swapHands());
        assertHeard();
    }

    private Event pressed(String button) {
        return new Event.ButtonPressed(steve.id(), button);
    }
}
