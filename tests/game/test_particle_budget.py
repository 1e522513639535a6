from pytest import approx

from vehicleframework.game import particle_budget
from vehicleframework.game.particle_budget import ParticleBudget
from vehicleframework.protocol.orders import Spray
from vehicleframework.protocol.stage import Hide

BURST = Spray("world", ((0, 64, 0),), "smoke", count=200)
TRAILS = Spray("world", tuple((x, 70, 0) for x in range(300)), "crit", count=2)
PRIVATE = Spray("world", ((0, 64, 0),), "end_rod", count=50, viewer="alex")


def test_a_burst_before_a_hundred_players_is_whole():
    assert ParticleBudget().thin([BURST, TRAILS], players=100) == [BURST, TRAILS]


def test_an_endless_battle_keeps_to_the_budget_and_thins_all_alike():
    budget, orders = ParticleBudget(), [BURST, Hide("jeep"), TRAILS, PRIVATE]
    ticks = [budget.thin(orders, players=100) for _ in range(300)][100:]

    def shown(particle):
        sprays = [order for tick in ticks for order in tick if getattr(order, "particle", None) == particle]
        return sum(len(spray.positions) * spray.count for spray in sprays) / len(ticks)

    assert (shown("smoke"), shown("crit"), shown("end_rod")) == approx((25, 75, 50), rel=0.03)
    assert all(Hide("jeep") in tick for tick in ticks)


def test_the_engine_keeps_to_it(world, alex, yard, monkeypatch):
    monkeypatch.setattr(particle_budget, "OFFERS_PER_TICK", 1)
    orders = yard.record()
    world.engine.game.outbox.order(BURST)
    world.tick()
    assert [order.count for order in orders if isinstance(order, Spray)] == [20]
