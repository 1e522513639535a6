package vehicleframework.paper.stage;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.bukkit.Color;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Player;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.Places;

/** Particles that fly off at about a given velocity. */
public final class Sprays {
    private record Kind(Particle particle, Object data) { }

    /** With this count, the server takes a particle's three offsets for its velocity. */
    private static final int ONE_AIMED = 0;

    private final Server server;
    private final Logger log;
    private final Map<String, Optional<Kind>> kinds = new HashMap<>();
    private final SplittableRandom chance = new SplittableRandom();

    public Sprays(Server server, Logger log) {
        this.server = server;
        this.log = log;
    }

    /** They are forced, which shows them from 512 blocks away rather than 32. */
    public void spray(Order.Spray order) {
        World world = server.getWorld(order.world());
        Kind kind = kinds.computeIfAbsent(order.particle(), this::lookUp).orElse(null);
        if (world == null || kind == null) {
            return;
        }
        Player viewer = order.viewer() == null ? null : server.getPlayer(order.viewer());
        if (order.viewer() == null || viewer != null && viewer.getWorld().equals(world)) {
            order.positions().forEach(position -> spray(order, kind, Places.location(world, position), viewer));
        }
    }

    private void spray(Order.Spray order, Kind kind, Location at, Player viewer) {
        World world = at.getWorld();
        for (int sent = 0; sent < order.count(); sent++) {
            Vec aim = scattered(order.velocity(), order.spread());
            if (viewer == null) {
                world.spawnParticle(kind.particle, at, ONE_AIMED, aim.x(), aim.y(), aim.z(), 1, kind.data, true);
            } else {
                viewer.spawnParticle(kind.particle, at, ONE_AIMED, aim.x(), aim.y(), aim.z(), 1, kind.data, true);
            }
        }
    }

    private Vec scattered(Vec velocity, double spread) {
        return new Vec(velocity.x() + spread * (chance.nextDouble() - 0.5),
                velocity.y() + spread * (chance.nextDouble() - 0.5),
                velocity.z() + spread * (chance.nextDouble() - 0.5));
    }

    private Optional<Kind> lookUp(String name) {
        Particle particle = Stream.of(Particle.values())
                .filter(known -> known.name().equalsIgnoreCase(name))
                .findAny()
                .orElse(null);
        if (particle == null) {
            log.warning("The particle \"" + name + "\" is not shown: this server has none of that name.");
            return Optional.empty();
        }
        Object data = defaultData().get(particle.getDataType());
        if (data == null && particle.getDataType() != Void.class) {
            log.warning("The particle \"" + name + "\" is not shown: it needs more data than its name.");
            return Optional.empty();
        }
        return Optional.of(new Kind(particle, data));
    }

    private Map<Class<?>, Object> defaultData() {
        return Map.of(Particle.DustOptions.class, new Particle.DustOptions(Color.WHITE, 1), Color.class, Color.WHITE,
                BlockData.class, server.createBlockData("stone"), Float.class, 1f, Integer.class, 0);
    }
}
