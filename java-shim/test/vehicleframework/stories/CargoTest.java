package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.DroppedItem;
import vehicleframework.testserver.TestPlayer;

class CargoTest extends Story {
    private static final String DIAMOND = "diamond";

    private Car cart;
    private TestPlayer alex;

    @BeforeEach
    void loadALockedCartWithDiamonds() throws IOException {
        start();
        files.edit("config.yml", "allow-whitelist: false", "allow-whitelist: true");
        files.edit("config.yml", "whitelisted-by-default: false", "whitelisted-by-default: true");
        type(steve, "/vf reload");
        alex = server.join("Alex");
        cart = spawn(steve, "horse_cart");
        steve.wield(DIAMOND, 64);
        openTheChest(steve);
        assertTrue(steve.window().putIn(DIAMOND));
        steve.closeMenu();
    }

    @Test
    void aStrangerCannotDriveEmptyOrDestroyItEvenAfterARestart() {
        steve.wield("name_tag", 1);
        answerTo(steve, () -> cart.clickedBy(steve));
        assertSays("called <b>Işık {owner}", answerTo(steve, () -> assertFalse(steve.chat("<b>Işık_{owner}"))));
        restart();
        alex = server.join("Alex");
        awaitDrawn(cart);

        assertSays("<b>Işık {owner} is locked", answerTo(alex, () -> cart.clickedBy(alex)));
        alex.wield("stone_axe", 1);
        assertSays("belongs to Steve", answerTo(alex, () -> cart.clickedBy(alex)));
        assertTrue(alex.screen().menu().isEmpty() && alex.seat().isEmpty() && cart.isDrawn());
        steve.selectSlot(1);
        openTheChest(steve);
        assertEquals(64, steve.window().chest().count(DIAMOND));
    }

    /** Field case D2. */
    @Test
    void noDiamondIsGainedOrLostWhenItIsDestroyedUnderSomebodysHands() {
        openMenu(steve, cart);
        menuAfter(steve, () -> choose(steve, "Settings"));
        answerTo(steve, () -> choose(steve, "Add a player"));
        answerTo(steve, () -> steve.chat("Alex"));
        for (int time = 0; time < 5; time++) {
            openTheChest(alex);
        }

        steve.wield("stone_axe", 1);
        cart.clickedBy(steve);
        server.tick();
        alex.window().rightClick(0);
        alex.window().click(alex.window().ownSlot(0));
        server.await(() -> steve.screen().chatContains("Removed"));
        assertTrue(alex.screen().menu().isEmpty());
        assertEquals(List.of(32, 32), List.of(alex.inventory().count(DIAMOND), dropped()));

        restart();
        assertEquals(List.of("No vehicles."), type(steve, "/vf list"));
        server.await(() -> dropped() > 0);
        assertEquals(List.of(32, 32), List.of(alex.inventory().count(DIAMOND), dropped()));
    }

    private void openTheChest(TestPlayer player) {
        openMenu(player, cart);
        menuAfter(player, () -> choose(player, "Cart Chest"));
    }

    private int dropped() {
        return world.entities(DroppedItem.class).stream().mapToInt(item -> item.stack().getAmount()).sum();
    }
}
