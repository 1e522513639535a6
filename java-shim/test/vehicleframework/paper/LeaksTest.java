package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.function.Predicate;
import org.bukkit.plugin.RegisteredListener;
import org.junit.jupiter.api.Test;
import vehicleframework.api.VehicleLeaveEvent;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;
import vehicleframework.paper.harm.Attackers;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.TestMob;
import vehicleframework.testserver.TestWorld;

/** An entity keeps its whole world in memory, so the shim must let go of both. */
class LeaksTest extends ShimFixture {
    private static final List<Column> HERE = List.of(new Column(0, 0));

    @Test
    void anUnloadedWorldIsLetGo() {
        TestWorld arena = server.loadWorld("arena");
        steve.teleport(arena, 1, 64, 1);
        server.tick();
        TestMob cow = arena.spawnMob("cow", new Point(5, 64, 5));
        order(new Order.Show(JEEP, HANDLE, "arena", PARKED, List.of(HULL), List.of(BONNET), List.of()),
                new Order.HoldChunks("arena", List.of(new Column(0, 0), new Column(40, 0))),
                new Order.Watch("arena", List.of(new Cell(0, 4, 0))),
                new Order.WatchCreatures("arena", HERE),
                new Order.SetLights(JEEP, "arena", List.of(new Cell(1, 65, 0))),
                new Order.ShowProjectile(HANDLE + 1, "arena", PARKED, "stone", 0, 1));
        Predicate<Object> ofTheArena = held -> held == arena || held == cow;
        assertFalse(References.from(plugin, ofTheArena).isEmpty());

        steve.teleport(world, 1, 64, 1);
        server.tick();
        order(new Order.Watch("arena", List.of(new Cell(1, 4, 0))));
        arena.unload();
        server.tick();
        assertEquals(List.of(), References.from(plugin, ofTheArena));
    }

    @Test
    void aWorldInWhichNothingIsWatchedAnyMoreIsLetGo() {
        TestWorld arena = server.loadWorld("arena");
        List<Column> besideSteve = List.of(new Column(1, 0));
        steve.teleport(arena, 1, 64, 1);
        order(new Order.WatchCreatures("arena", besideSteve));
        order(new Order.UnwatchCreatures("arena", besideSteve));
        steve.teleport(world, 1, 64, 1);
        server.tick();
        arena.unload();
        server.tick();

        assertEquals(List.of(), References.from(plugin, held -> held == arena));
    }

    @Test
    void aRiderWhoQuitsUnheardByADyingCoreIsLetGo() {
        RegisteredListener listener = new RegisteredListener();
        VehicleLeaveEvent.getHandlerList().register(listener);
        seatSteve();
        order(new Order.WatchCreatures("world", HERE), new Order.Hud(steve.id(), "Jeep", List.of("Fuel"), "Fuel"));
        Object visit = steve.entity();
        steve.quit();
        VehicleLeaveEvent.getHandlerList().unregister(listener);
        core.beginEpoch();
        server.tick(Attackers.REMEMBERED_TICKS);

        assertEquals(List.of(), References.from(plugin, held -> held == visit));
    }
}
