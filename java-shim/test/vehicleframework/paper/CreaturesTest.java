package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestLiving;
import vehicleframework.testserver.TestMob;

class CreaturesTest extends ShimFixture {
    private static final List<Column> HERE = List.of(new Column(1, 0));
    private static final Point FIELD = new Point(20, 64, 5);

    @Test
    void onlyChangesAreReported() {
        TestMob cow = world.spawnMob("cow", FIELD);
        TestMob pig = world.spawnMob("pig", FIELD);
        order(new Order.WatchCreatures("world", HERE));
        assertHeard(moved(List.of(body(cow, 20), body(pig, 20))));

        server.tick();
        assertHeard();

        cow.moveTo(FIELD.plus(1, 0, 0));
        server.tick();
        assertHeard(moved(List.of(body(cow, 21))));

        pig.hurt(DamageCause.KILL, 20);
        server.tick();
        assertHeard(moved(List.of(), pig.id()));
    }

    @Test
    void aCreatureIsGoneOnceItsMiddleLeavesOrItsChunkIsUnwatched() {
        TestMob cow = world.spawnMob("cow", FIELD);
        TestMob pig = world.spawnMob("pig", FIELD);
        order(new Order.WatchCreatures("world", HERE));
        core.heard();

        cow.moveTo(new Point(15.9, 64, 5));
        server.tick();
        assertHeard(moved(List.of(), cow.id()));

        order(new Order.UnwatchCreatures("world", HERE));
        assertHeard(moved(List.of(), pig.id()));
    }

    @Test
    void spectatorsHologramsAndOurOwnEntitiesAreNoBodies() {
        Point at = new Point(5, 64, 5);
        world.bodyOf(server.join("Ghost")).setGameMode(GameMode.SPECTATOR);
        world.spawnArmorStand(at, true, true);
        world.spawnArmorStand(at, false, false);
        TestLiving dummy = world.spawnArmorStand(at, true, false);
        showJeep();

        order(new Order.SetDeck(JEEP, "world", List.of(new Order.Cube(new Vec(3, 64, 3), 1))),
                new Order.WatchCreatures("world", List.of(new Column(0, 0))));

        List<Event.Creature> seen = core.heard(Event.CreaturesMoved.class).getFirst().creatures();
        assertEquals(List.of(steve.id(), dummy.getUniqueId()), seen.stream().map(Event.Creature::creature).toList());
    }

    @Test
    void watchingLoadsNoChunk() {
        order(new Order.WatchCreatures("world", List.of(new Column(50, 50))),
                new Order.WatchCreatures("no_such_world", HERE));

        assertFalse(world.chunks().isLoaded(50, 50));
        assertHeard();
    }

    @Test
    void aNewEpochWatchesNothingAndIsToldAfresh() {
        TestMob cow = world.spawnMob("cow", FIELD);
        Map<String, Integer> idle = server.calls().during(server::tick);
        order(new Order.WatchCreatures("world", HERE));
        core.beginEpoch();
        server.tick();
        core.heard();

        assertEquals(idle, server.calls().during(server::tick));
        assertFalse(idle.containsKey("getNearbyEntities"));
        order(new Order.WatchCreatures("world", HERE));
        assertHeard(moved(List.of(body(cow, 20))));
    }

    private static Event.Creature body(TestMob mob, double x) {
        return new Event.Creature(mob.id(), new Vec(x, 64, 5), 0.6, 1.8);
    }

    private static Event moved(List<Event.Creature> creatures, UUID... gone) {
        return new Event.CreaturesMoved("world", creatures, List.of(gone));
    }
}
