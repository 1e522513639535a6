package vehicleframework.paper.track;

import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.base.Tables;
import vehicleframework.paper.harm.Attackers;
import vehicleframework.paper.harm.Blame;
import vehicleframework.paper.harm.Protection;
import vehicleframework.paper.items.Items;
import vehicleframework.paper.stage.OwnedEntities;

/** Wires together the parts that deal with track, and carries out its small orders. */
public final class Railway {
    private final Server server;
    private final Reporter reporter;
    private final Attackers attackers;
    private final Protection protection;
    private final RailChunks chunks;
    private final TrackTools tools;
    private final Scatters scatters;

    public Railway(Plugin plugin, Listeners listeners, Reporter reporter, Tables tables, OwnedEntities entities,
            Items items) {
        server = plugin.getServer();
        this.reporter = reporter;
        attackers = new Attackers(server, listeners);
        protection = new Protection(listeners);
        chunks = new RailChunks(server, new RailDisplays(plugin, entities, items), reporter, tables, listeners);
        tools = new TrackTools(items, chunks, reporter, tables, listeners);
        scatters = new Scatters(server, plugin.getLogger());
    }

    public void carryOut(Order.ForTrack order) {
        switch (order) {
            case Order.SetTrackTools table -> tools.use(table);
            case Order.AskGround question -> answer(question);
            case Order.WatchRails watch -> chunks.watch(watch);
            case Order.DrawRails drawing -> chunks.draw(drawing);
            case Order.Scatter scatter -> scatters.scatter(scatter);
            case Order.SwingArm swing -> swing(server.getPlayer(swing.player()));
        }
    }

    public void tick() {
        attackers.tick();
        protection.forgetAnswers();
        tools.tick();
        chunks.tick();
    }

    public void beginEpoch() {
        chunks.stopWatching();
    }

    public void forget(World world) {
        chunks.forget(world);
    }

    public void close() {
        server.getWorlds().forEach(chunks::forget);
    }

    private void answer(Order.AskGround order) {
        World world = server.getWorld(order.world());
        Blame blame = attackers.blame(order.attacker());
        Vec refused = order.positions().stream()
                .filter(position -> world == null || !protection.allowsHarmAt(world, position, order.cause(), blame))
                .findFirst()
                .orElse(null);
        reporter.report(new Event.GroundAnswered(order.question(), refused));
    }

    private static void swing(Player player) {
        if (player != null) {
            player.swingMainHand();
        }
    }
}
