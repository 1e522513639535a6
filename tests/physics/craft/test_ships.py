import pytest
from pytest import approx

from physics.craft.boatyard import engine, is_smashed, per_tick, rejoin, ship, states_entered
from physics.garage import GEARS, car
from physics.shipyard import SURFACE, flood, launch

LEVEL = SURFACE - 0.8


@pytest.fixture
def sea(world):
    return flood(world)


def test_a_ship_that_is_put_on_the_water_floats_and_sleeps(sea):
    moored = sea.spawn(ship(), at=(0, 65, 0))
    moored.park()
    assert moored.y == approx(LEVEL)
    rejoin(moored, saved=True)
    step = sea.tick()
    assert (step.settled, step.states, step.handles.size) == ([0], {0: "floating"}, 0)


@pytest.mark.parametrize(
    ("components", "speed"),
    [(engine(0.37, 0.24), 0.37), ({"geared_engine": {"gears": GEARS, "start-gear": 1}}, 0.65)],
)
def test_either_engine_drives_it_at_its_stated_speed(sea, components, speed):
    steamer = launch(sea, ship(components=components), draft=0.8)
    steamer.run(105, lever=1)
    assert per_tick(steamer) == approx((0, 0, speed))
    assert steamer.resolved.top_speed_kmh == approx(72 * speed)


def test_a_barge_without_an_engine_floats(sea):
    barge = sea.spawn(ship(components={"hull": {}}))
    barge.park()
    assert barge.y == approx(LEVEL)


@pytest.mark.parametrize("states", [{"floating": {}}, {"floating": {}, "ground": {"break": True}}])
def test_ashore_it_has_no_propulsion(world, states):
    beached = world.spawn(ship(states=states))
    assert states_entered(beached, 5, lever=1) == ["ground"]
    assert beached.state.position == (0, 64, 0)


def test_it_stops_at_the_bank_and_backs_away(world):
    steamer = launch(flood(world, start=0), ship(), draft=0.8, z=6, yaw=180, throttle=1)
    assert states_entered(steamer, 20) == ["floating"]
    assert steamer.z == approx(1.7, abs=0.01)
    steamer.run(20, brake=True)
    steamer.drive(20, lever=-1)
    assert steamer.z == approx(1.7 + 0.37 * sum(range(21)) / 100, abs=0.01)


def test_it_climbs_a_rising_river_and_comes_down_again(sea):
    sea.fill((-20, 34, 8), (20, 63, 30), "stone")
    sea.fill((-20, 64, 8), (20, 64, 30), "water")
    steamer = launch(sea, ship(), draft=0.8, throttle=1)
    assert states_entered(steamer, 60) == ["floating"]
    assert steamer.y == approx(LEVEL + 1, abs=0.01)
    assert steamer.z > 18
    assert states_entered(steamer, 70) == []
    assert steamer.y == approx(LEVEL, abs=0.05)


def test_lily_pads_neither_stop_a_ship_nor_bear_a_car(sea):
    sea.define("lily_pad", [(1 / 16, 0, 1 / 16, 15 / 16, 1.5 / 16, 15 / 16)])
    sea.fill((-20, 64, 3), (20, 64, 20), "lily_pad")
    steamer, stray = launch(sea, ship(), draft=0.8, throttle=1), sea.spawn(car(), at=(10, 64.2, 10))
    steamer.run(20)
    assert steamer.state.position == approx((0, LEVEL, 20 * 0.37))
    assert stray.y < 62


FRAGILE = {"floating": {"switch-parameters": {"velocity": {"y": "-0.2,0.2"}}}}


@pytest.mark.parametrize(("cliff", "smashed"), [(64, False), (70, True)])
def test_entering_a_state_too_fast_smashes_it(sea, cliff, smashed):
    sea.fill((-9, 34, -9), (9, cliff - 1, 3), "stone")
    amphibian = sea.spawn(car(behaviour={"float": True}, more_states=FRAGILE), at=(0, cliff, 0), throttle=1)
    assert is_smashed(amphibian, 50) == smashed


def test_a_fall_from_where_it_was_spawned_does_not(sea):
    dropped = sea.spawn(ship(states=FRAGILE), at=(0, 70, 0))
    assert not is_smashed(dropped, 40)
    assert dropped.y < SURFACE
