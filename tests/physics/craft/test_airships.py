import pytest
from pytest import approx

from physics.craft.boatyard import airship, in_flight, is_smashed, per_tick, rejoin, states_entered
from physics.garage import GEARS
from physics.shipyard import SURFACE, flood, launch


def test_it_climbs_eases_to_a_hover_and_sleeps_there(world):
    ship = world.spawn(airship())
    assert states_entered(ship, 20, climb=1) == ["ground", "flying"]
    assert ship.y == approx(68)
    ship.park()
    assert ship.y == approx(68 + sum(0.02 * tenths for tenths in range(10)))
    hovering = ship.state
    assert hovering.airborne
    rejoin(ship, saved=True)
    step = world.tick()
    assert (step.settled, step.states, ship.state) == ([0], {0: "flying"}, hovering)


def test_it_descends_and_settles_all_the_way_to_the_ground(world):
    ship = in_flight(world, airship(), y=65.1, throttle=0).press(climb=-1)
    assert per_tick(ship) == approx((0, -0.2, 0))
    ship.park()
    assert (ship.y, ship.state.airborne) == (64, False)


@pytest.mark.parametrize(
    ("health", "key", "rise"),
    [(0.6, 1, 0.088), (0.6, 0, 0), (0.4, 0, -0.112), (0.4, 1, -0.112), (0, 0, -0.8)],
)
def test_its_lift_follows_the_balloons_health(world, health, key, rise):
    ship = in_flight(world, airship(), throttle=0).press(climb=key, parts={"balloon": health})
    assert per_tick(ship)[1] == approx(rise)


def test_a_burst_balloon_lands_beyond_its_switch_parameters(world):
    states = {"ground": {"switch-parameters": {"velocity": {"y": "-0.5,0.5"}}}, "flying": {}}
    ship = in_flight(world, airship(states=states), y=70, throttle=0)
    assert is_smashed(ship, 10, parts={"balloon": 0})


def test_it_rises_from_the_water_and_alights_on_it(world):
    ship = launch(flood(world), airship(), draft=0.8)
    assert states_entered(ship, 15, climb=1) == ["floating", "flying"]
    assert states_entered(ship, 25, climb=-1) == ["floating"]
    ship.park()
    assert ship.y == approx(SURFACE - 0.8)


def test_a_geared_engine_drives_it_level(world):
    components = {"balloon": {}, "geared_engine": {"gears": GEARS, "start-gear": 1}}
    ship = in_flight(world, airship(components=components), throttle=0)
    ship.run(105, lever=1)
    assert (per_tick(ship), ship.state.gear) == (approx((0, 0, 0.65)), 3)


def test_a_balloon_needs_no_engine(world):
    balloon = world.spawn(airship(components={"balloon": {"lift": 0.1}})).press(climb=1, lever=1)
    assert per_tick(balloon) == approx((0, 0.1, 0))


def test_a_ceiling_stops_its_climb_and_a_wall_smashes_it(world):
    world.fill((-9, 70, -9), (9, 70, 8), "stone")
    world.fill((-9, 64, 8), (9, 70, 8), "stone")
    ship = in_flight(world, airship(), y=68)
    assert not is_smashed(ship, 8, climb=1)
    assert ship.y == approx(70 - 1.2)
    assert is_smashed(ship, 12)


def test_it_is_set_down(world):
    ship = in_flight(world, airship(), y=70)
    ship.park(setting_down=True)
    assert (ship.y, ship.state.airborne) == (64, False)
