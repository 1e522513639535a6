package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.block.Block;
import org.bukkit.event.Event.Result;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.bridge.Values.Place;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Workshop;

class TaggedItemsTest extends ShimFixture {
    private static final Item CRATE = new Item("oak_boat", "vehicle:boat", "Boat", List.of("§7Draft: 1 m"));

    private Event used;

    @BeforeEach
    void handSteveABoat() {
        order(new Order.GiveItem(steve.id(), CRATE, 1));
        used = new Event.ItemUsed(steve.id(), CRATE, new Place("world", new Vec(0.5, 64, 0.5), 0), List.of());
    }

    @Test
    void aClickOnABlockOrInTheAirIsReportedOnceAndUsesNothing() {
        assertFalse(steve.rightClickBlock(1, 63, 1));
        assertFalse(steve.rightClickAir());
        assertHeard(used);

        server.tick();
        assertFalse(steve.rightClickAir());
        assertHeard(used);
    }

    @Test
    void theOffHandReportsNothing() {
        steve.swapHands();
        steve.rightClickBlock(1, 63, 1);
        assertHeard();
    }

    @Test
    void aClickOnAVehicleOrFromASeatPlacesNothing() {
        showJeep();
        steve.rightClick(hitbox());
        steve.rightClickAir();
        assertEquals(List.of(), core.heard(Event.ItemUsed.class));

        seatSteve();
        assertFalse(steve.rightClickAir());
        assertHeard(new Event.ButtonPressed(steve.id(), "RIGHT_CLICK"));
    }

    @Test
    void aProtectionPluginsDenialIsRespectedInEachOfItsForms() {
        PlayerInteractEvent blockDenied = clickOn(world.getBlockAt(1, 63, 1));
        blockDenied.setUseInteractedBlock(Result.DENY);
        server.otherPlugin().raise(blockDenied);
        server.tick();
        server.otherPlugin().cancel(PlayerInteractEvent.class, event -> true);
        steve.rightClickBlock(1, 63, 1);
        server.tick();
        steve.rightClickAir();
        assertHeard();
    }

    @Test
    void aContainerTakesTheClickUnlessThePlayerSneaks() {
        world.setBlock(1, 64, 1, "barrel");
        assertTrue(server.otherPlugin().raise(clickOn(world.getBlockAt(1, 64, 1))), "It still opens");
        assertHeard();

        server.tick();
        steve.hold(Key.SHIFT);
        steve.rightClickBlock(1, 64, 1);
        assertHeard(used);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void recipesAndMachinesUseOnlyPlainItems(boolean plain) {
        if (plain) {
            steve.wield("oak_boat", 1);
        }
        ItemStack boat = steve.inventory().getItemInMainHand();
        Workshop workshop = new Workshop(world);

        assertEquals(plain, workshop.craftsByHand(boat));
        assertEquals(plain, workshop.craftsByMachine(boat));
        assertEquals(plain, workshop.ejects("dispenser", boat));
        assertEquals(plain, workshop.burns(boat));
        assertEquals(plain, workshop.brewsWith(boat));
        assertTrue(workshop.ejects("dropper", boat));
    }

    private PlayerInteractEvent clickOn(Block block) {
        ItemStack held = steve.inventory().getItemInMainHand();
        return new PlayerInteractEvent(steve.entity(), Action.RIGHT_CLICK_BLOCK, held, EquipmentSlot.HAND, block);
    }
}
