package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.bukkit.GameMode;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.PackedPlaces;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.creatures.Creatures;
import vehicleframework.paper.creatures.Lookouts;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestLiving;
import vehicleframework.testserver.TestMob;
import vehicleframework.testserver.TestWorld;

class CreaturesTest extends ShimFixture {
    private static final List<Column> HERE = List.of(new Column(1, 0));
    private static final Point FIELD = new Point(20, 64, 5);

    private final Map<Integer, Event.Creature> known = new HashMap<>();
    private final Map<UUID, Point> places = new HashMap<>();

    @Test
    void onlyChangesAreReported() {
        TestMob cow = world.spawnMob("cow", FIELD);
        TestMob pig = world.spawnMob("pig", FIELD);
        order(new Order.WatchCreatures("world", HERE));
        assertEquals(Map.of(cow.id(), FIELD, pig.id(), FIELD), seen());
        assertEquals(new Event.Creature(0, cow.id(), "world", 0.6, 1.8), known.get(0));

        server.tick(Creatures.TICKS_BETWEEN_MEASURES);
        assertHeard();

        cow.moveTo(FIELD.plus(1, 0, 0));
        server.tick();
        PackedPlaces step = new PackedPlaces();
        step.add(0, 21, 64, 5);
        assertHeard(new Event.CreaturesMoved(List.of(), List.of(), step.take()));

        pig.hurt(DamageCause.KILL, 20);
        server.tick();
        assertHeard(new Event.CreaturesMoved(List.of(1), List.of(), ""));
    }

    @Test
    void aCreatureIsGoneOnceItsMiddleLeavesOrItsChunkIsUnwatched() {
        TestMob cow = world.spawnMob("cow", FIELD);
        TestMob pig = world.spawnMob("pig", FIELD);
        order(new Order.WatchCreatures("world", HERE));

        cow.moveTo(new Point(15.9, 64, 5));
        server.tick();
        assertEquals(Set.of(pig.id()), seen().keySet());

        order(new Order.UnwatchCreatures("world", HERE));
        assertEquals(Map.of(), seen());
    }

    @Test
    void aPlayerIsFollowedIntoAnotherWorldAndThroughAReconnection() {
        TestWorld nether = server.loadWorld("nether");
        order(new Order.WatchCreatures("world", List.of(new Column(0, 0))), new Order.WatchCreatures("nether", HERE));
        steve.teleport(nether, 20, 64, 5);
        server.tick();
        assertEquals(Map.of(steve.id(), FIELD), seen());
        assertEquals("nether", known.get(0).world());

        steve.quit();
        server.join("Steve").walkTo(21, 64, 5);
        server.tick();
        assertEquals(Map.of(steve.id(), FIELD.plus(1, 0, 0)), seen());

        steve.quit();
        server.tick();
        assertEquals(Map.of(), seen());
    }

    @Test
    void manySquaresAreSearchedInTurnsButPlayersAndKnownMobsAreFollowedOnEachTick() {
        TestMob cow = world.spawnMob("cow", FIELD);
        order(new Order.WatchCreatures("world", IntStream.range(0, 400).mapToObj(n -> new Column(1, 4 * n)).toList()));
        assertEquals(Set.of(cow.id()), seen().keySet());

        TestMob pig = world.spawnMob("pig", FIELD);
        cow.moveTo(FIELD.plus(1, 0, 0));
        steve.walkTo(22, 64, 5);
        assertEquals(20, server.calls().during(server::tick).get("getNearbyEntities"));
        assertEquals(FIELD.plus(1, 0, 0), seen().get(cow.id()));
        assertEquals(FIELD.plus(2, 0, 0), seen().get(steve.id()));

        server.tick(Lookouts.MOST_TICKS_BETWEEN_SEARCHES - 1);
        assertEquals(FIELD, seen().get(pig.id()));
    }

    @Test
    void aPlayerWhoBecomesASpectatorIsSoonGone() {
        order(new Order.WatchCreatures("world", List.of(new Column(0, 0))));
        assertEquals(Set.of(steve.id()), seen().keySet());

        world.bodyOf(steve).setGameMode(GameMode.SPECTATOR);
        server.tick(Creatures.TICKS_BETWEEN_MEASURES);
        assertEquals(Map.of(), seen());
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

        assertEquals(Set.of(steve.id(), dummy.getUniqueId()), seen().keySet());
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
        assertEquals(Map.of(cow.id(), FIELD), seen());
    }

    /** Where the core would now have each creature. */
    private Map<UUID, Point> seen() {
        for (Event.CreaturesMoved report : core.heard(Event.CreaturesMoved.class)) {
            report.gone().forEach(number -> places.remove(known.remove(number).creature()));
            report.creatures().forEach(creature -> known.put(creature.number(), creature));
            ByteBuffer rows = ByteBuffer.wrap(Base64.getDecoder().decode(report.places()));
            for (rows.order(ByteOrder.LITTLE_ENDIAN); rows.hasRemaining();) {
                places.put(known.get(rows.getInt()).creature(),
                        new Point(rows.getDouble(), rows.getDouble(), rows.getDouble()));
            }
        }
        return places;
    }
}
