package vehicleframework.paper.harm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Interaction;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.Trident;
import org.bukkit.event.entity.EntityShootBowEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.util.Vector;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.base.Tables;
import vehicleframework.paper.stage.EntityMover;
import vehicleframework.paper.stage.OwnedEntities;
import vehicleframework.paper.stage.Stage;

/** Reports the paths of projectiles near vehicles, and stops those that the core says have hit. */
public final class Missiles {
    /** A square of the world. A missile is near the vehicles in its own square and in the eight around that. */
    private record Square(String world, int x, int z) {
        private static final double SIDE_BLOCKS = 64;

        static Square around(String world, Vec position) {
            return new Square(
                    world, (int) Math.floor(position.x() / SIDE_BLOCKS), (int) Math.floor(position.z() / SIDE_BLOCKS));
        }

        boolean touchesAny(Set<Square> others) {
            return IntStream.range(0, 9)
                    .anyMatch(index -> others.contains(new Square(world, x - 1 + index % 3, z - 1 + index / 3)));
        }
    }

    private final Stage stage;
    private final OwnedEntities entities;
    private final EntityMover mover;
    private final Reporter reporter;
    private final Tables tables;
    private final Map<UUID, Flight> flights = new LinkedHashMap<>();
    /** Those of the last report, which the core may yet stop although they have landed since. */
    private final Map<UUID, Projectile> reported = new HashMap<>();
    /** Stopped tridents, until they have fallen to the ground. */
    private final Set<Trident> spent = new HashSet<>();
    /** The level of Power behind the arrows that are being shot. Their launch follows within the tick. */
    private final Map<Entity, Integer> bowPowers = new HashMap<>();

    public Missiles(Stage stage, OwnedEntities entities, EntityMover mover, Reporter reporter, Tables tables,
            Listeners listeners) {
        this.stage = stage;
        this.entities = entities;
        this.mover = mover;
        this.reporter = reporter;
        this.tables = tables;
        listeners.observe(EntityShootBowEvent.class, event -> {
            if (event.getBow() != null) {
                bowPowers.put(event.getProjectile(), event.getBow().getEnchantmentLevel(Enchantment.POWER));
            }
        });
        listeners.observe(ProjectileLaunchEvent.class, this::launch);
        listeners.intercept(ProjectileHitEvent.class,
                event -> event.setCancelled(event.getHitEntity() != null && spent.contains(event.getEntity())));
        listeners.observe(ProjectileHitEvent.class, this::hit);
    }

    public void poll() {
        reported.clear();
        if (flights.isEmpty()) {
            return;
        }
        Set<Square> occupied = squaresWithVehicles();
        for (Flight flight : flights.values()) {
            flight.advance().filter(path -> Square.around(path.world(), path.end()).touchesAny(occupied))
                    .ifPresent(path -> {
                        reported.put(path.missile(), flight.missile());
                        reporter.report(path);
                    });
        }
        flights.values().removeIf(Flight::isOver);
    }

    public void tick() {
        bowPowers.clear();
        spent.removeIf(trident -> !trident.isValid() || trident.isInBlock());
        if (!reporter.isCoreRunning()) {
            flights.clear();
        }
    }

    /** A trident is somebody's weapon, so it drops where it has hit. */
    public void stop(Order.StopMissile order) {
        Flight flight = flights.remove(order.missile());
        Projectile missile = flight == null ? reported.get(order.missile()) : flight.missile();
        if (missile instanceof Trident trident && trident.isValid()) {
            mover.move(trident, trident.getWorld(), order.position());
            trident.setVelocity(new Vector(0, 0, 0));
            spent.add(trident);
        } else if (missile != null) {
            missile.remove();
        }
    }

    private void launch(ProjectileLaunchEvent event) {
        if (event.getEntity() instanceof Projectile missile
                && (missile instanceof AbstractArrow || tables.followsMissiles(Flight.kindOf(missile)))) {
            List<Entity> launcher = new ArrayList<>();
            if (missile.getShooter() instanceof Entity shooter) {
                entities.vehicleCarrying(shooter).ifPresent(vehicle -> {
                    launcher.add(shooter);
                    launcher.addAll(entities.partsOf(vehicle, Interaction.class));
                });
            }
            flights.put(missile.getUniqueId(), new Flight(missile, launcher, bowPowers.getOrDefault(missile, 0)));
        }
    }

    /** An arrow may pierce a creature and fly on, but a trident that still moves is on its way home. */
    private void hit(ProjectileHitEvent event) {
        Flight flight = flights.get(event.getEntity().getUniqueId());
        if (flight != null && flight.missile() instanceof Trident) {
            flight.land();
        }
    }

    private Set<Square> squaresWithVehicles() {
        return stage.poses().keySet().stream()
                .flatMap(id -> stage.find(id).stream())
                .map(vehicle -> Square.around(vehicle.world().getName(), vehicle.pose().position()))
                .collect(Collectors.toSet());
    }
}
