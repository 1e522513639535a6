package vehicleframework.testserver;

import java.util.Set;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.Input;
import org.bukkit.entity.Player;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.PlayerInventory;

/** One visit of a player, as the plugin sees it. */
final class ServerPlayer extends TestLiving implements Player {
    /** How far a rider's feet are below the entity that carries them. */
    static final double HIP_HEIGHT = 0.6;

    final Screen screen;
    final TestInventory inventory;
    HeldKeys input = new HeldKeys(Set.of());
    boolean dead;
    private final TestPlayer person;

    ServerPlayer(TestPlayer person, TestWorld world, Point position) {
        super(world, position, person.id());
        this.person = person;
        screen = person.screen();
        inventory = person.inventory();
    }

    /** A held sneak tries to dismount on every tick. */
    @Override
    void tick() {
        if (input.isSneak() || vehicle != null && !vehicle.exists()) {
            stopRiding();
        }
        if (isCarried()) {
            position = vehicle.position.plus(0, -HIP_HEIGHT, 0);
        }
    }

    /** Getting off is itself a teleport, whose event comes once the player is no longer a passenger. */
    @Override
    void alight(Point at) {
        if (server.events.raise(new PlayerTeleportEvent(this))) {
            position = at;
        }
    }

    /** A new visit, with what the server saves of this one. The seat is not part of that. */
    ServerPlayer saved() {
        ServerPlayer next = new ServerPlayer(person, world, position);
        next.yaw = yaw;
        next.pitch = pitch;
        next.fallDistance = fallDistance;
        next.footing = footing;
        next.tags.values().putAll(tags.values());
        return next;
    }

    void closeMenu() {
        if (screen.window != null) {
            server.events.raise(new InventoryCloseEvent(screen.window.chest()));
            screen.window.close();
            screen.window = null;
        }
    }

    @Override
    public String getName() {
        return person.name();
    }

    @Override
    public boolean hasPermission(String name) {
        return server.calls.count("hasPermission", person.may(name));
    }

    @Override
    public boolean isDead() {
        return super.isDead() || dead;
    }

    @Override
    public boolean isSneaking() {
        return server.calls.count("isSneaking", input.isSneak());
    }

    @Override
    public boolean isClimbing() {
        return server.calls.count("isClimbing", footing == Footing.LADDER);
    }

    @Override
    public boolean isGliding() {
        return server.calls.count("isGliding", footing == Footing.ELYTRA);
    }

    @Override
    public boolean isFlying() {
        return server.calls.count("isFlying", footing == Footing.FLIGHT);
    }

    @Override
    public void remove() {
        throw server.log.fault("A player cannot be removed");
    }

    @Override
    public Input getCurrentInput() {
        return server.calls.count("getCurrentInput", input);
    }

    @Override
    public void sendMessage(String message) {
        screen.chat.add(server.calls.count("sendMessage", message));
    }

    @Override
    public void sendActionBar(String message) {
        server.countPaperOnly("sendActionBar");
        if (!message.isEmpty()) {
            screen.actionBar = message;
        }
    }

    @Override
    public Spigot spigot() {
        return new Spigot() {
            @Override
            public void sendMessage(ChatMessageType position, BaseComponent component) {
                if (server.calls.count("sendMessage", position) == ChatMessageType.ACTION_BAR) {
                    screen.actionBar = component.toLegacyText();
                }
            }
        };
    }

    @Override
    public void saveData() {
        server.calls.count("saveData");
    }

    @Override
    public PlayerInventory getInventory() {
        return server.calls.count("getInventory", inventory);
    }

    @Override
    public InventoryView openInventory(Inventory window) {
        server.calls.count("openInventory");
        closeMenu();
        screen.window = new Window(this, (TestInventory) window);
        screen.window.chest().viewers.add(this);
        return screen.window.chest();
    }

    @Override
    public void closeInventory() {
        server.calls.count("closeInventory");
        closeMenu();
    }
}
