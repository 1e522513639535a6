import pytest
from pytest import approx

from physics.craft.boatyard import TAIL_DOWN, biplane, cart, per_tick, rejoin, states_entered
from physics.garage import car
from physics.shipyard import flood
from vehicleframework.physics.state import Aim


@pytest.mark.parametrize(
    ("team", "pedal", "pace"), [(0.5, 1, 0.25), (0.5, -1, -0.075), (0.5, 0, 0), (0, 1, 0)]
)
def test_a_cart_goes_at_half_its_teams_summed_speed(world, team, pedal, pace):
    wagon = world.spawn(cart()).press(team_speed=team, pedal=pedal)
    assert per_tick(wagon) == approx((0, 0, pace))
    assert (wagon.handle in world.last.settled) == (pace == 0)


@pytest.mark.parametrize(
    ("scaling", "team", "degrees"), [(False, 0.5, 1), (True, 0.5, 0.25), (True, 0.15, 0)]
)
def test_a_cart_turns_by_its_harness(world, scaling, team, degrees):
    wagon = world.spawn(cart(behaviour={"turn-scaling": scaling}))
    wagon.run(10, team_speed=team, pedal=1, steer=1)
    assert wagon.yaw == approx(-10 * degrees)


def test_a_cart_is_rated_with_average_horses():
    assert (cart().top_speed_kmh, cart().reverse_speed_kmh) == approx((0.225 * 72, 0.3 * 0.225 * 72))


def test_a_break_state_blocks_a_cart(world):
    wagon = flood(world, depth=3).spawn(cart(more_states={"floating": {"break": True}}), at=(0, 61, 0))
    assert states_entered(wagon, 5, team_speed=0.5, pedal=1) == ["floating"]
    assert wagon.z == 0


@pytest.mark.parametrize(
    ("more", "entered"), [({}, ["ground"]), ({"flying": {}}, ["ground", "flying", "ground"])]
)
def test_a_falling_car_flies_only_if_its_file_says_so(world, more, entered):
    world.fill((-9, 64, -9), (9, 70, 2), "stone")
    assert states_entered(world.spawn(car(more_states=more), at=(0, 71, 0), throttle=1), 40) == entered


def test_a_target_is_approached_by_its_share(world):
    parked = world.spawn(biplane())
    parked.run(2, pitch_target=TAIL_DOWN)
    assert parked.pitch == approx(10 * (1 - 0.8**2))
    assert world.last.settled == []


@pytest.mark.parametrize(
    "build", [biplane, lambda: car(behaviour={"rotation-targets": {"rest": {"pitch": -10}}})]
)
def test_a_parked_vehicle_keeps_its_target_when_saved_and_loaded(world, build):
    parked = world.spawn(build(), yaw=30)
    parked.park(pitch_target=TAIL_DOWN)
    rejoin(parked, saved=True)
    step = world.tick()
    assert (step.settled, step.handles.size) == ([0], 0)
    assert (parked.y, parked.yaw, parked.pitch) == approx((64, 30, 10))


def test_yaw_and_roll_targets_turn_what_has_no_engine(world):
    turret = world.spawn(car(components={"hull": {}}), yaw=170)
    turret.run(1, yaw_target=Aim(-170, 0.25))
    assert turret.yaw == approx(175)
    turret.park(yaw_target=Aim(-170, 0.25), roll_target=Aim(20, 0.5))
    assert (turret.yaw, turret.roll) == approx((-170, 20))


def test_a_yaw_that_walls_refuse_is_given_up(world):
    for x in (-2, 1):
        world.fill((x, 64, -9), (x, 66, 9), "stone")
    wedged = world.spawn(car())
    wedged.park(within=10, yaw_target=Aim(90, 0.5))
    assert wedged.fits


def test_a_car_obeys_the_smoothed_turns_at_its_engines_rate(world):
    driven = world.spawn(car(), throttle=1)
    driven.run(80, rudder=1)
    yaw = driven.yaw
    driven.run(1, rudder=1)
    assert (yaw - driven.yaw) % 360 == approx(5.73 * 0.6, rel=1e-3)
    driven.run(5, pitch=1)
    assert driven.pitch > 1
