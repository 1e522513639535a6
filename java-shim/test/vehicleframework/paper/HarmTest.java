package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.bukkit.GameMode;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.harm.Attackers;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestLiving;
import vehicleframework.testserver.TestPlayer;

class HarmTest extends ShimFixture {
    private static final Vec GUARDED = new Vec(15, 64, 15);
    private static final Vec OPEN = new Vec(5, 64, 5);
    private static final Vec NO_PUSH = new Vec(0, 0, 0);
    private static final Vec PUSH = new Vec(1, 0, 0);

    private TestPlayer alex;
    private TestLiving victim;

    @BeforeEach
    void guardAlexsLand() {
        alex = server.join("Alex");
        victim = world.bodyOf(alex);
        server.otherPlugin().guard(new Point(10, 0, 10), new Point(20, 99, 20), alex);
    }

    @ParameterizedTest
    @ValueSource(strings = {"entity_attack", "projectile", "entity_explosion", "block_explosion"})
    void aVehicleInAGuardedPlaceIsHarmedOnlyByItsMembers(String cause) {
        List<EntityDamageEvent> logged = server.otherPlugin().logDamage();

        order(ask(OPEN, cause, steve.id(), "open"), ask(OPEN, cause, null, "open to nobody"),
                ask(GUARDED, cause, steve.id(), "stranger"), ask(GUARDED, cause, null, "nobody"),
                ask(GUARDED, cause, UUID.randomUUID(), "unknown"), ask(GUARDED, cause, alex.id(), "member"));

        assertEquals(List.of("open", "open to nobody", "member"), allowed());
        assertEquals(List.of(), logged);
        assertEquals(0, server.timesRaised(EntitySpawnEvent.class));
    }

    @Test
    void aGuardOfTheHighestPriorityIsHeard() {
        server.otherPlugin().cancel(EntityDamageEvent.class, EventPriority.HIGHEST, event -> true);
        order(ask(OPEN, "projectile", steve.id(), "shot"));

        assertEquals(List.of(), allowed());
    }

    @Test
    void aBurstAtOneBlockAsksOnceATick() {
        Order shot = ask(OPEN, "projectile", steve.id(), "shot");
        order(shot, shot, shot);
        assertEquals(3, allowed().size());
        assertEquals(1, server.timesRaised(EntityDamageByEntityEvent.class));

        server.otherPlugin().guard(new Point(0, 0, 0), new Point(9, 99, 9));
        order(shot);
        assertEquals(List.of(), allowed());
    }

    @ParameterizedTest
    @CsvSource({"entity_attack, ENTITY_ATTACK", "projectile, PROJECTILE", "entity_explosion, ENTITY_EXPLOSION"})
    void harmNamesItsAttackerAndPushes(String cause, DamageCause heard) {
        order(new Order.HarmCreature(alex.id(), 5, cause, steve.id(), new Vec(1, 0, -9)));

        assertEquals(15, victim.health());
        assertEquals(Optional.of(steve.id()), victim.lastAttacker());
        assertEquals(heard, victim.lastHurt().orElseThrow().getCause());
        assertAt(1, 0, -4, victim.velocity());
    }

    @Test
    void everyRoundOfABurstCounts() {
        Order round = new Order.HarmCreature(alex.id(), 2, "projectile", steve.id(), NO_PUSH);
        order(round, round);
        order(round);

        assertEquals(14, victim.health());
        assertAt(0, 0, 0, victim.velocity());
    }

    @Test
    void aPurePushDoesNoDamageAndIsNotLogged() {
        List<EntityDamageEvent> logged = server.otherPlugin().logDamage();
        order(harm(0, "entity_attack", steve.id()));

        assertAt(1, 0, 0, victim.velocity());
        assertEquals(20, victim.health());
        assertEquals(List.of(), logged);
    }

    @ParameterizedTest
    @ValueSource(strings = {"entity_attack", "projectile", "entity_explosion"})
    void aGuardedPlayerIsUnharmedWhoeverAttacks(String cause) {
        alex.walkTo(15, 64, 15);
        order(harm(5, cause, steve.id()), harm(0, cause, steve.id()), harm(5, cause, null), harm(0, cause, null));
        steve.quit();
        order(harm(5, cause, steve.id()), harm(5, cause, UUID.randomUUID()));

        assertUntouched();
    }

    @Test
    void anOfflineShooterIsStillNamed() {
        steve.quit();
        order(harm(5, "entity_explosion", steve.id()));

        assertEquals(Optional.of(steve.id()), victim.lastAttacker());
    }

    @Test
    @Tag("long")
    void aShooterWhoIsLongGoneIsForgotten() {
        steve.quit();
        world.chunks().setViewDistance(0);
        server.tick(Attackers.REMEMBERED_TICKS);
        order(harm(5, "entity_explosion", steve.id()));

        assertEquals(15, victim.health());
        assertEquals(Optional.empty(), victim.lastAttacker());
    }

    @Test
    void aWorldWithoutPvpGuardsFromAnOfflineShooterToo() {
        world.setPvp(false);
        steve.quit();
        order(harm(5, "projectile", steve.id()), harm(0, "projectile", steve.id()));

        assertUntouched();
    }

    @Test
    void aCreativePlayerIsNotPushed() {
        victim.setGameMode(GameMode.CREATIVE);
        order(harm(5, "entity_attack", steve.id()), harm(0, "entity_attack", steve.id()));

        assertUntouched();
    }

    @Test
    void aRiderTakesACappedShareAndNoPush() {
        seatSteve();
        TestLiving rider = world.bodyOf(steve);
        order(new Order.Publish(List.of(), List.of(), Map.of(), List.of("fall"), 0.5, 3, List.of()),
                new Order.HarmCreature(steve.id(), 4, "entity_explosion", alex.id(), PUSH));
        assertEquals(18, rider.health());
        assertAt(0, 0, 0, rider.velocity());

        rider.hurt(DamageCause.LAVA, 10);
        rider.hurt(DamageCause.FALL, 10);
        assertEquals(15, rider.health());

        rider.hurt(DamageCause.VOID, 4);
        rider.hurt(DamageCause.KILL, 8);
        victim.hurt(DamageCause.LAVA, 10);
        assertEquals(3, rider.health());
        assertEquals(10, victim.health());
    }

    @Test
    void aBlockIsBrokenOnlyIfItIsThatBlockAndThePlayerMay() {
        world.fill(8, 64, 15, 10, 64, 15, "short_grass");
        order(crush(8, "short_grass"), crush(9, "lily_pad"), crush(10, "short_grass"), crush(900, "air"));

        assertEquals(List.of("air", "short_grass", "short_grass"), IntStream.rangeClosed(8, 10)
                .mapToObj(x -> world.getBlockAt(x, 64, 15).getType().getKey().getKey()).toList());
    }

    private void assertUntouched() {
        assertEquals(20, victim.health());
        assertAt(0, 0, 0, victim.velocity());
    }

    private List<String> allowed() {
        return core.heard(Event.HarmAllowed.class).stream().map(Event.HarmAllowed::purpose).toList();
    }

    private Order harm(double amount, String cause, UUID attacker) {
        return new Order.HarmCreature(alex.id(), amount, cause, attacker, PUSH);
    }

    private Order crush(int x, String block) {
        return new Order.BreakBlock(steve.id(), "world", new Cell(x, 64, 15), block);
    }

    private static Order ask(Vec at, String cause, UUID attacker, String purpose) {
        return new Order.HarmVehicle("world", at, cause, attacker, purpose);
    }
}
