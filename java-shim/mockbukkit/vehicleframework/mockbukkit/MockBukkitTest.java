package vehicleframework.mockbukkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.ChatColor;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Interaction;
import org.bukkit.entity.Player;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.InvalidPluginException;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.ServerMock;

/** One visit to a server that others wrote, on Paper's real API, with the real jar and core. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class MockBukkitTest {
    private static final Duration TICK = Duration.ofMillis(50);
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final Duration PATIENCE_FOR_INSTALL = Duration.ofMinutes(3);

    private final List<LogRecord> severe = new CopyOnWriteArrayList<>();
    private final List<String> chat = new ArrayList<>();
    private ServerMock server;
    private FilledWorld world;
    private FilledPlayer steve;
    private Plugin plugin;
    private Path environment;

    @BeforeAll
    void load() throws InvalidPluginException, IOException {
        server = MockBukkit.mock(new FilledServer());
        world = new FilledWorld();
        server.addWorld(world);
        IntStream.range(0, 49).forEach(index -> world.getChunkAt(7 + index % 7, 7 + index / 7));
        server.getScoreboardManager().getMainScoreboard().registerNewTeam("taken"); // No sidebar: it has no formats.
        steve = new FilledPlayer(server, "Steve");
        server.addPlayer(steve);
        steve.setOp(true);
        steve.setLocation(new Location(world, 168, FilledWorld.SURFACE, 168)); // Its snapshots fail below 0.

        plugin = MockBukkit.loadJar(new File(System.getProperty("vehicleframework.jar")));
        plugin.getLogger().addHandler(new Handler() {
            @Override
            public void publish(LogRecord entry) {
                if (entry.getLevel() == Level.SEVERE) {
                    severe.add(entry);
                }
            }

            @Override
            public void flush() {
            }

            @Override
            public void close() {
            }
        });
        environment = Files.createSymbolicLink(
                Files.createDirectories(plugin.getDataFolder().toPath().resolve("runtime")).resolve("environment"),
                Files.createDirectories(Path.of(System.getProperty("vehicleframework.environment"))));
    }

    @AfterEach
    void nothingHasFailed() {
        List<LogRecord> entries = List.copyOf(severe);
        severe.clear();
        if (!entries.isEmpty()) {
            throw new AssertionError(entries.getFirst().getMessage(), entries.getFirst().getThrown());
        }
    }

    @AfterAll
    void unload() throws IOException {
        Files.delete(environment);
        MockBukkit.unmock();
    }

    @Test
    @Order(1)
    void thePluginEnablesAndItsCoreStarts() {
        server.getPluginManager().enablePlugin(plugin);
        assertTrue(plugin.isEnabled());

        await(PATIENCE_FOR_INSTALL, () -> server.getCommandTabComplete(steve, "vf spawn ").contains("jeep"));
    }

    @Test
    @Order(2)
    void aCommandIsAnswered() {
        type("vf list", "No vehicles");
    }

    @Test
    @Order(3)
    void aJeepIsDrawnAndNeverSaved() {
        type("vf spawn jeep", "Spawned");

        assertTrue(world.getEntitiesByClass(BlockDisplay.class).size() > 10);
        assertTrue(parts().stream().noneMatch(Entity::isPersistent));
    }

    @Test
    @Order(4)
    void itsMenuSeatsTheDriver() {
        clickTheNearestVehicle();
        choose("driver");

        await(PATIENCE, steve::isInsideVehicle);
    }

    @Test
    @Order(5)
    void itDrivesAndShowsItsSpeed() {
        Location start = steve.getVehicle().getLocation();
        steve.hold(FilledPlayer.Keys.FORWARD);
        await(PATIENCE, () -> steve.getLocation().distance(start) > 10);
        steve.hold(FilledPlayer.Keys.JUMP);
        tick(60);

        assertEquals(start.getY(), steve.getLocation().getY(), 0.2);
        assertTrue(steve.isInsideVehicle());
        assertTrue(steve.readout.contains("km/h"), steve.readout);
    }

    @Test
    @Order(6)
    void theDriverGetsOutAndIsGivenFuel() {
        steve.hold(FilledPlayer.Keys.SNEAK);
        choose("Get out");
        steve.hold(FilledPlayer.Keys.NONE);
        await(PATIENCE, () -> !steve.isInsideVehicle());
        steve.performCommand("vf fuel petrol 3");
        await(PATIENCE, () -> steve.getInventory().getItemInMainHand().getAmount() == 3);

        assertEquals(Material.BLAZE_POWDER, steve.getInventory().getItemInMainHand().getType());
    }

    @Test
    @Order(7)
    void aVehiclesItemIsGivenAndPutDown() {
        steve.getInventory().clear();
        steve.setLocation(new Location(world, 140, FilledWorld.SURFACE, 140));
        type("vf give horse_cart", "Gave");
        await(PATIENCE, () -> !steve.getInventory().isEmpty());
        int before = parts().size();
        new PlayerInteractEvent(steve, Action.RIGHT_CLICK_BLOCK, steve.getInventory().getItemInMainHand(),
                world.getBlockAt(140, FilledWorld.SURFACE - 1, 142), BlockFace.UP).callEvent();

        await(PATIENCE, () -> parts().size() > before && steve.getInventory().isEmpty());
    }

    @Test
    @Order(8)
    void cargoOutlastsItsWindow() {
        openTheChest().setItem(0, new ItemStack(Material.DIAMOND, 5));
        tick(2);
        steve.closeInventory();
        type("vf reload", "eloaded");

        assertEquals(new ItemStack(Material.DIAMOND, 5), openTheChest().getItem(0));
    }

    @Test
    @Order(9)
    void disablingLeavesNothingBehind() {
        server.getPluginManager().disablePlugin(plugin);

        assertEquals(List.of(), parts());
        assertEquals(Set.of(), world.tickets);
        assertEquals(0, ProcessHandle.current().children().count());
    }

    private Inventory openTheChest() {
        clickTheNearestVehicle();
        choose("Cart Chest");
        await(PATIENCE, () -> steve.getOpenInventory().getTitle().contains("Cart Chest"));
        return steve.getOpenInventory().getTopInventory();
    }

    private List<Entity> parts() {
        return world.getEntities().stream().filter(entity -> entity.isValid() && !(entity instanceof Player)).toList();
    }

    private void clickTheNearestVehicle() {
        Entity nearest = parts().stream().filter(Interaction.class::isInstance)
                .min(Comparator.comparing(part -> part.getLocation().distance(steve.getLocation()))).orElseThrow();
        assertFalse(new PlayerInteractEntityEvent(steve, nearest).callEvent());
    }

    private void choose(String label) {
        await(PATIENCE, () -> slotOf(label).isPresent());
        assertTrue(steve.simulateInventoryClick(slotOf(label).getAsInt()).isCancelled());
    }

    private OptionalInt slotOf(String label) {
        Inventory menu = steve.getOpenInventory().getTopInventory();
        return IntStream.range(0, menu == null ? 0 : menu.getSize())
                .filter(slot -> menu.getItem(slot) != null
                        && ChatColor.stripColor(menu.getItem(slot).getItemMeta().getDisplayName()).startsWith(label))
                .findFirst();
    }

    private void type(String command, String answer) {
        tick(1);
        chat.clear();
        steve.performCommand(command);
        await(PATIENCE, () -> chat.stream().anyMatch(line -> line.contains(answer)));
    }

    private void await(Duration patience, BooleanSupplier condition) {
        Instant deadline = Instant.now().plus(patience);
        while (!condition.getAsBoolean()) {
            nothingHasFailed();
            assertTrue(Instant.now().isBefore(deadline), () -> "Waited in vain. The chat: " + chat);
            tick(1);
        }
    }

    private void tick(int ticks) {
        for (int done = 0; done < ticks; done++) {
            server.getScheduler().performOneTick();
            Stream.generate(steve::nextMessage).takeWhile(Objects::nonNull).forEach(chat::add);
            LockSupport.parkNanos(TICK.toNanos());
        }
    }
}
