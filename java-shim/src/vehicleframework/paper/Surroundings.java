package vehicleframework.paper;

import java.util.List;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Platform;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.base.Tables;
import vehicleframework.paper.creatures.Creatures;
import vehicleframework.paper.creatures.HeldMobs;
import vehicleframework.paper.creatures.MobPicks;
import vehicleframework.paper.creatures.Mobs;
import vehicleframework.paper.gunnery.Gunnery;
import vehicleframework.paper.harm.Attackers;
import vehicleframework.paper.harm.Blows;
import vehicleframework.paper.harm.Explosions;
import vehicleframework.paper.harm.Harm;
import vehicleframework.paper.harm.Missiles;
import vehicleframework.paper.harm.Protection;
import vehicleframework.paper.items.Items;
import vehicleframework.paper.stage.Decks;
import vehicleframework.paper.stage.EntityMover;
import vehicleframework.paper.stage.OwnedEntities;
import vehicleframework.paper.stage.Sprays;
import vehicleframework.paper.stage.Stage;

/** Wires together the parts that deal with creatures, harm, shots, decks and particles. */
final class Surroundings {
    private final Creatures creatures;
    private final Mobs mobs;
    private final HeldMobs heldMobs;
    private final MobPicks picks;
    private final Missiles missiles;
    private final Explosions explosions;
    private final Attackers attackers;
    private final Protection protection;
    private final Harm harm;
    private final Gunnery gunnery;
    private final Decks decks;
    private final Sprays sprays;

    Surroundings(Plugin plugin, Platform platform, Listeners listeners, Reporter reporter, Tables tables,
            OwnedEntities entities, EntityMover mover, Stage stage, Items items) {
        Server server = plugin.getServer();
        creatures = new Creatures(server, entities, reporter, listeners);
        heldMobs = new HeldMobs(server, platform, stage, mover, reporter, listeners);
        mobs = new Mobs(entities, heldMobs);
        picks = new MobPicks(mobs, reporter, tables, listeners);
        missiles = new Missiles(stage, entities, mover, reporter, tables, listeners);
        explosions = new Explosions(reporter, listeners);
        attackers = new Attackers(server, listeners);
        protection = new Protection(listeners);
        harm = new Harm(server, attackers, protection, heldMobs, reporter);
        gunnery = new Gunnery(plugin, listeners, entities, items, attackers, protection);
        decks = new Decks(server, entities);
        sprays = new Sprays(server, plugin.getLogger());
        new Blows(entities, reporter).listen(listeners);
    }

    List<Event.Mob> ledBy(Player player) {
        return mobs.ledBy(player);
    }

    /** Whether the player's right click of this tick has picked a mob, and so is to mean nothing else. */
    boolean hasJustPicked(Player player) {
        return picks.hasJustPicked(player);
    }

    void carryOut(Order.ForSurroundings order) {
        switch (order) {
            case Order.WatchCreatures watch -> creatures.watch(watch);
            case Order.UnwatchCreatures unwatch -> creatures.unwatch(unwatch);
            case Order.PickMob pick -> picks.await(pick);
            case Order.HoldMob hold -> heldMobs.hold(hold);
            case Order.ReleaseMob release -> heldMobs.release(release);
            case Order.StopMissile stop -> missiles.stop(stop);
            case Order.HarmVehicle ask -> harm.ask(ask);
            case Order.HarmCreature hurt -> harm.hurt(hurt);
            case Order.BreakBlock crush -> harm.breakBlock(crush);
            case Order.SetDeck deck -> decks.set(deck);
            case Order.Spray spray -> sprays.spray(spray);
            case Order.ForGunnery shot -> gunnery.carryOut(shot);
        }
    }

    void moveProjectile(int handle, Pose pose) {
        gunnery.move(handle, pose);
    }

    /** On every tick, after any poses have been applied, whether or not a core is running. */
    void tick() {
        heldMobs.tick();
        picks.tick();
        missiles.tick();
        explosions.flush();
        gunnery.tick();
        attackers.tick();
        protection.forgetAnswers();
    }

    /** Just before the events of a tick are handed to the core. */
    void poll() {
        creatures.poll();
        missiles.poll();
        explosions.flush();
    }

    void beginEpoch() {
        creatures.beginEpoch();
        picks.clear();
        gunnery.beginEpoch();
        decks.removeAll();
    }

    void forget(World world) {
        creatures.forget(world);
        gunnery.forget(world);
        decks.removeAllIn(world);
    }

    void close() {
        heldMobs.close();
        gunnery.close();
        decks.removeAll();
    }
}
