package motorpool;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.bukkit.Location;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.plugin.java.JavaPlugin;
import vehicleframework.api.Vehicle;
import vehicleframework.api.VehicleService;

/** Makes each call of the API from {@code /pool}. */
public final class MotorPool extends JavaPlugin {
    private static final double WEAR = 0.25;
    private static final double FLOOR = 0.1;

    private VehicleService vehicles;
    private Rules rules;

    @Override
    public void onEnable() {
        vehicles = getServer().getServicesManager().load(VehicleService.class);
        rules = new Rules(getLogger());
        getServer().getPluginManager().registerEvents(rules, this);
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        if (!(sender instanceof Player player) || words.length == 0) {
            return false;
        }
        try {
            // The answer comes a few ticks later, on the main thread.
            run(player, words[0], words[words.length - 1]).whenComplete((answer, failure) ->
                    player.sendMessage(failure == null ? answer : "Failed: " + failure.getCause().getMessage()));
            return true;
        } catch (IllegalArgumentException wrongWord) {
            return false;
        }
    }

    private CompletableFuture<String> run(Player player, String verb, String argument) {
        return switch (verb) {
            case "issue" -> vehicles.spawn(argument, ahead(player), player.getUniqueId(), player.getName())
                    .thenApply(vehicle -> "Issued " + vehicle.id());
            case "list" -> vehicles.ownedBy(player.getUniqueId()).thenApply(owned ->
                    owned.stream().map(Vehicle::name).collect(Collectors.joining(", ", "Yours: [", "]")));
            case "find" -> vehicles.find(UUID.fromString(argument))
                    .thenApply(found -> found.map(MotorPool::describe).orElse("There is none."));
            case "locate" -> vehicles.locate(UUID.fromString(argument))
                    .thenApply(found -> found.map(MotorPool::describe).orElse("There is none."));
            case "release" -> vehicles.clearOwner(UUID.fromString(argument)).thenApply(MotorPool::describe);
            case "age" -> vehicles.wear(UUID.fromString(argument), WEAR, FLOOR).thenApply(MotorPool::describe);
            case "truce" -> CompletableFuture.completedFuture(rules.toggleTruce() ? "Truce." : "The truce is over.");
            default -> throw new IllegalArgumentException(verb);
        };
    }

    private static Location ahead(Player player) {
        Location at = player.getLocation();
        double yaw = Math.toRadians(at.getYaw());
        return new Location(
                at.getWorld(), at.getX() - 4 * Math.sin(yaw), at.getY(), at.getZ() + 4 * Math.cos(yaw), at.getYaw(), 0);
    }

    private static String describe(Vehicle vehicle) {
        double worst = vehicle.health().values().stream().min(Double::compare).orElse(1.0);
        return vehicle.name() + " of " + vehicle.ownerName().orElse("nobody") + ", " + Math.round(100 * worst) + "%, "
                + (vehicle.loaded() ? "loaded" : "stored");
    }

    private static String describe(Location at) {
        return at.getWorld().getName() + " " + (int) Math.floor(at.getX()) + " " + (int) Math.floor(at.getZ());
    }
}
