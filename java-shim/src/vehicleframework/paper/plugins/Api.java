package vehicleframework.paper.plugins;

import static vehicleframework.paper.plugins.Snapshots.constant;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import vehicleframework.api.PlayerVehicleEvent;
import vehicleframework.api.VFExplosionEvent;
import vehicleframework.api.Vehicle;
import vehicleframework.api.VehicleEnterEvent;
import vehicleframework.api.VehicleFireEvent;
import vehicleframework.api.VehicleLeaveEvent;
import vehicleframework.api.VehicleOwnerClaimedEvent;
import vehicleframework.api.VehiclePreInteractEvent;
import vehicleframework.api.VehicleRemoveEvent;
import vehicleframework.api.VehicleRepairStartEvent;
import vehicleframework.api.VehicleService;
import vehicleframework.api.VehicleSpawnEvent;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.stage.Seats;
import vehicleframework.paper.stage.Stage;

/** Offers other plugins the service, raises the events that the core orders, and reports what they allow. */
public final class Api {
    private final Server server;
    private final Core core;
    private final Seats seats;
    private final Stage stage;
    private final Snapshots snapshots;
    private final PendingCalls calls;
    private final Audience audience = new Audience();
    /** Riders whom the server has forgotten by the time that the core tells of their leaving. */
    private final Map<UUID, Player> quitters = new HashMap<>();

    public Api(Plugin plugin, Core core, Seats seats, Stage stage, Listeners listeners) {
        server = plugin.getServer();
        this.core = core;
        this.seats = seats;
        this.stage = stage;
        snapshots = new Snapshots(server);
        calls = new PendingCalls(core);
        server.getServicesManager()
                .register(VehicleService.class, new Service(calls, snapshots), plugin, ServicePriority.Normal);
        listeners.anticipate(PlayerQuitEvent.class, event -> remember(event.getPlayer()));
    }

    public PendingCalls calls() {
        return calls;
    }

    /** A new core tells of no departure that the last one left untold. */
    public List<Event.Listening> beginEpoch() {
        quitters.clear();
        return audience.describe().toList();
    }

    public void poll() {
        audience.change().forEach(core::report);
    }

    public void carryOut(Order.ForApi order) {
        switch (order) {
            case Order.TellSpawn tell -> raise(new VehicleSpawnEvent(snapshots.vehicle(tell.vehicle())));
            case Order.TellRemoval tell -> raise(new VehicleRemoveEvent(
                    snapshots.vehicle(tell.vehicle()), constant(VehicleRemoveEvent.Reason.class, tell.reason())));
            case Order.TellDeparture tell -> tell(tell);
            case Order.AskPlugins ask -> ask(ask);
            case Order.AskToMount ask -> ask(ask);
            case Order.AskToExplode ask -> ask(ask);
            case Order.Reply reply -> calls.take(reply);
        }
    }

    private void remember(Player quitter) {
        if (Audience.listensTo(VehicleLeaveEvent.getHandlerList()) && seats.of(quitter).isPresent()) {
            quitters.put(quitter.getUniqueId(), quitter);
        }
    }

    private void tell(Order.TellDeparture order) {
        Player quitter = quitters.remove(order.player());
        Player player = server.getPlayer(order.player()) instanceof Player online ? online : quitter;
        if (player != null) {
            raise(new VehicleLeaveEvent(snapshots.vehicle(order.vehicle()), player, order.seat(),
                    constant(VehicleLeaveEvent.Reason.class, order.reason())));
        }
    }

    private void ask(Order.AskPlugins order) {
        Player player = server.getPlayer(order.player());
        if (player != null && allows(eventFor(order, player))) {
            core.report(new Event.PluginsAllowed(order.topic(), order.player(), order.purpose()));
        }
    }

    private PlayerVehicleEvent eventFor(Order.AskPlugins order, Player player) {
        Vehicle vehicle = snapshots.vehicle(order.vehicle());
        List<String> details = order.details();
        return switch (order.topic()) {
            case "interact" -> new VehiclePreInteractEvent(vehicle, player);
            case "repair" -> new VehicleRepairStartEvent(vehicle, player, details.get(0));
            case "claim" -> new VehicleOwnerClaimedEvent(vehicle, player);
            case "leave" -> new VehicleLeaveEvent(vehicle, player, details.get(0), VehicleLeaveEvent.Reason.CHOICE);
            case "fire" -> new VehicleFireEvent(vehicle, player, details.get(0), details.get(1));
            default -> throw new IllegalArgumentException("Not a question: " + order.topic());
        };
    }

    private void ask(Order.AskToMount order) {
        Order.Mount mount = order.mount();
        Player player = server.getPlayer(mount.player());
        if (player != null && allows(
                new VehicleEnterEvent(snapshots.vehicle(order.vehicle()), player, mount.seat(), order.forced()))) {
            seats.mount(mount, stage.find(mount.vehicle()));
        } else {
            core.report(new Event.MountRefused(mount.player(), mount.vehicle(), mount.seat()));
        }
    }

    private void ask(Order.AskToExplode order) {
        Location at = snapshots.location(order.place());
        VFExplosionEvent event = new VFExplosionEvent(at, order.attacker(), order.blockDamage());
        if (at.getWorld() != null && allows(event)) {
            core.report(new Event.ExplosionAllowed(event.doesBlockDamage(), order.purpose()));
        }
    }

    private <T extends org.bukkit.event.Event & Cancellable> boolean allows(T event) {
        raise(event);
        return !event.isCancelled();
    }

    private void raise(org.bukkit.event.Event event) {
        server.getPluginManager().callEvent(event);
    }
}
