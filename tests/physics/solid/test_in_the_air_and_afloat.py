import pytest
from pytest import approx

from physics.air.hangar import EVERY_KIND, JET, MH_6, SPITFIRE, aircraft
from physics.garage import body, car, jeep, vehicle
from physics.solid.yard import Yard, overlap

UNLIMITED = {"max_plane_speed_kmh": 3000, "realistic_plane_speed_scale": 1}
BOAT = {"Boat": True, "MaxThrottle": 3, "MaxThrottleInWater": 3}


def flying(yard, resolved, at, velocity_ms, yaw=0):
    return yard.launch(resolved, at, yaw, throttle=1, airborne=True, velocity_ms=velocity_ms)


def test_jets_that_close_at_sixty_blocks_a_tick_do_not_pass_through_each_other(yard):
    yard.load((-2, 19, -35), (1, 19, 35))
    jet = aircraft(JET | {"RealMaxSpeedKmh": 2300}, UNLIMITED)
    one, other = (
        flying(yard, jet, (0, 900, -15), (0, 0, 600)),
        flying(yard, jet, (0, 900, 15), (0, 0, -600), 180),
    )
    yard.tick()
    assert (one.z, other.z) == approx((-4, 4), abs=0.01)
    assert one.bump_ms() == approx(660, rel=0.02)
    assert one.state.velocity_ms[2] == approx(0)


def test_only_the_first_of_two_in_a_fast_path_is_struck(yard):
    yard.load((-2, 19, -2), (1, 19, 35))
    jet = aircraft(JET | {"RealMaxSpeedKmh": 2300}, UNLIMITED)
    flying(yard, jet, (0, 900, 0), (0, 0, 600))
    far, near = (yard.place(jeep(), (0, 900, z)) for z in (25, 15))
    yard.tick()
    assert (yard.woken, far.awake) == ([near.handle], False)


@pytest.mark.parametrize("figures", EVERY_KIND)
def test_every_aircraft_is_pushed_on_its_wheels_and_sleeps_again(yard, figures):
    plane = yard.place(aircraft(figures), (0, 64, 3), yaw=90)
    truck = yard.launch(jeep({"RealMassKg": 20000, "RealEnginePowerKw": 400}), speed_ms=8, throttle=1)
    yard.tick(), yard.tick()
    truck.abandon()
    yard.come_to_rest()
    assert plane.z > 4
    assert (plane.y, overlap(plane, truck)) == approx((64, 0), abs=1e-3)


def test_a_helicopter_that_sinks_onto_a_car_ends_up_beside_it(yard):
    parked = yard.place(jeep())
    helicopter = yard.place(aircraft(MH_6), (0.5, 66, 0), airborne=True)
    helicopter.press(driven=False, setting_down=True)
    yard.come_to_rest()
    assert (helicopter.y, overlap(helicopter, parked)) == approx((64, 0), abs=1e-3)


def test_a_plane_flown_into_a_cliff_is_bumped_once(yard):
    yard.fill((-20, 64, 12), (20, 120, 14), "stone")
    yard.load((-2, 2, -2), (1, 7, 8))
    plane = flying(yard, aircraft(SPITFIRE), (0, 90, 0), (0, 0, 60))
    plane.run(10)
    assert plane.bump_ms() == approx(60, rel=0.03)


def test_a_tower_that_flies_off_leaves_its_cart_on_the_ground(yard):
    tower, cart = yard.launch(aircraft(MH_6)), yard.place(car(), (0, 64, -6))
    yard.motion.couple(cart.handle, tower.handle, (0, 0, -6), False)
    while tower.y < 76:
        tower.run(1, climb=1, lever=1)
    assert (yard.unhitched, cart.y, cart.awake) == ([cart.handle], 64, False)


def harbour():
    yard = Yard()
    yard.fill((-60, 54, -60), (60, 63, 90), "water")
    return yard


def moored(yard, at):
    boat = yard.launch(vehicle(physics=BOAT, model=body(2, 5, 1.5)), at)
    yard.come_to_rest()
    return boat


def test_a_rammed_boat_drifts_on_the_surface_and_sleeps_again():
    yard = harbour()
    rammer, rammed = moored(yard, (0, 63.6, 0)), moored(yard, (0, 63.6, 7))
    level = rammed.y
    rammer.run(30, pedal=1)
    rammer.abandon()
    yard.come_to_rest()
    assert rammed.z > 7.5
    assert rammed.y == approx(level, abs=0.01)


def test_a_towed_boat_floats_at_its_own_level():
    yard = harbour()
    tug, barge = moored(yard, (0, 63.6, 0)), moored(yard, (0, 63.6, -7))
    level = barge.y
    yard.motion.couple(barge.handle, tug.handle, (0, 3, -7), False)
    tug.run(40, pedal=1)
    assert tug.z > 2
    assert barge.state.position == approx((0, level, tug.z - 7), abs=0.01)
