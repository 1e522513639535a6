package vehicleframework.paper.track;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Logger;
import org.bukkit.Particle;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import vehicleframework.bridge.Order;
import vehicleframework.paper.base.Places;

/** Particles that are strewn over the ground, such as crumbs of ballast. */
final class Scatters {
    private record Kind(Particle particle, BlockData block) { }

    private final Server server;
    private final Logger log;
    private final Map<List<String>, Optional<Kind>> kinds = new HashMap<>();

    Scatters(Server server, Logger log) {
        this.server = server;
        this.log = log;
    }

    /** The server's offsets are standard deviations, and most of the spread lies within four of them. */
    void scatter(Order.Scatter order) {
        World world = server.getWorld(order.world());
        Kind kind = kinds.computeIfAbsent(List.of(order.particle(), order.block()), key -> lookUp(order)).orElse(null);
        if (world != null && kind != null) {
            double offset = order.width() / 4;
            world.spawnParticle(kind.particle(), Places.location(world, order.position()), order.count(),
                    offset, 0, offset, order.speed(), kind.block(), false);
        }
    }

    private Optional<Kind> lookUp(Order.Scatter order) {
        try {
            for (Particle particle : Particle.values()) {
                boolean named = particle.name().equalsIgnoreCase(order.particle());
                if (named && particle.getDataType() == Void.class) {
                    return Optional.of(new Kind(particle, null));
                } else if (named && particle.getDataType() == BlockData.class) {
                    return Optional.of(new Kind(particle, server.createBlockData(order.block())));
                }
            }
            log.warning("trains.yml names the particle \"" + order.particle() + "\", which cannot be shown here.");
        } catch (IllegalArgumentException unknown) {
            log.warning("trains.yml names the block \"" + order.block() + "\", which this server lacks.");
        }
        return Optional.empty();
    }
}
