package vehicleframework.paper.gunnery;

import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.harm.Attackers;
import vehicleframework.paper.harm.Protection;
import vehicleframework.paper.items.Items;
import vehicleframework.paper.stage.OwnedEntities;

/** Wires together the parts that draw shots, and leave behind what they do. */
public final class Gunnery {
    private final Projectiles projectiles;
    private final Debris debris;
    private final Craters craters;
    private final Clouds clouds;

    public Gunnery(Plugin plugin, Listeners listeners, OwnedEntities entities, Items items, Attackers attackers,
            Protection protection) {
        Server server = plugin.getServer();
        Charges charges = new Charges(attackers, plugin.getLogger(), listeners);
        projectiles = new Projectiles(server, entities, items);
        debris = new Debris(server, charges, plugin.getLogger(), listeners);
        craters = new Craters(server, charges, debris);
        clouds = new Clouds(server, entities, attackers, protection, plugin.getLogger(), listeners);
    }

    public void carryOut(Order.ForGunnery order) {
        switch (order) {
            case Order.ShowProjectile show -> projectiles.show(show);
            case Order.HideProjectile hide -> projectiles.hide(hide.handle());
            case Order.Dig dig -> craters.dig(dig);
            case Order.Ignite ignite -> craters.ignite(ignite);
            case Order.SpreadCloud cloud -> clouds.spread(cloud);
        }
    }

    public void move(int handle, Pose pose) {
        projectiles.move(handle, pose);
    }

    public void tick() {
        debris.tick();
        clouds.tick();
    }

    public void beginEpoch() {
        projectiles.hideAll();
    }

    /** Debris and clouds are never saved, so they go with their world. */
    public void forget(World world) {
        projectiles.hideAllIn(world);
    }

    public void close() {
        projectiles.hideAll();
        debris.removeAll();
        clouds.removeAll();
    }
}
