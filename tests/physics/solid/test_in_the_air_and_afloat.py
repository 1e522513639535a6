import pytest
from pytest import approx

from physics.air.hangar import EVERY_KIND, JET, MH_6, SPITFIRE, aircraft
from physics.craft.boatyard import airship, biplane, cart, ship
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


@pytest.mark.parametrize(
    "figures",
    [
        SPITFIRE,
        MH_6,
        *(pytest.param(kind, marks=pytest.mark.long) for kind in EVERY_KIND if kind not in (SPITFIRE, MH_6)),
    ],
)
def test_every_aircraft_is_pushed_on_its_wheels_and_sleeps_again(yard, figures):
    plane = yard.place(aircraft(figures), (0, 64, 3), yaw=90)
    truck = yard.launch(jeep({"RealMassKg": 20000, "RealEnginePowerKw": 400}), speed_ms=8, throttle=1)
    yard.tick(), yard.tick()
    truck.abandon()
    yard.come_to_rest()
    assert plane.z > 4
    assert (plane.y, overlap(plane, truck)) == approx((64, 0), abs=1e-3)


@pytest.mark.long
def test_a_helicopter_that_sinks_onto_a_car_ends_up_beside_it(yard):
    parked = yard.place(jeep())
    helicopter = yard.place(aircraft(MH_6), (0.5, 66, 0), airborne=True)
    helicopter.press(driven=False, setting_down=True)
    yard.come_to_rest()
    assert (helicopter.y, overlap(helicopter, parked)) == approx((64, 0), abs=1e-3)


@pytest.mark.long
def test_a_helicopter_that_has_swung_its_tail_into_a_hull_still_cannot_fly_through_it(yard):
    yard.place(vehicle(model=body(2, 60, 40), behaviour={"vector": "a.a"}), (-3, 64, 0))
    helicopter = flying(yard, aircraft(MH_6), (0, 80, 0), (0, 0, 0))
    helicopter.run(45, steer=1)
    assert overlap(helicopter, yard.cars[0]) > 0.5
    assert min(state.position[0] for state in helicopter.run(25, pedal=-1)) > -0.5


def test_a_plane_flown_into_a_cliff_is_bumped_once(yard):
    yard.fill((-20, 64, 12), (20, 120, 14), "stone")
    yard.load((-2, 2, -2), (1, 7, 8))
    plane = flying(yard, aircraft(SPITFIRE), (0, 90, 0), (0, 0, 60))
    plane.run(10)
    assert plane.bump_ms() == approx(60, rel=0.03)


def test_a_tower_that_flies_off_leaves_its_cart_on_the_ground(yard):
    tower, towed = yard.launch(airship()), yard.place(car(), (0, 64, -4))
    yard.motion.couple(towed.handle, tower.handle, (0, 0, -4), False)
    tower.run(45, climb=1)
    assert (yard.unhitched, towed.y, towed.awake) == ([towed.handle], 64, False)


def test_an_airship_follows_its_tower_into_the_air_and_hovers_when_let_go(yard):
    tower, towed = yard.launch(airship()), yard.place(airship(), (0, 64, -4))
    yard.motion.couple(towed.handle, tower.handle, (0, 0, -4), False)
    tower.run(30, climb=1, pedal=1), tower.run(5, climb=-1)
    assert tower.y > 68
    assert towed.state.position == approx((0, tower.y, tower.z - 4))
    tower.abandon()
    yard.come_to_rest()
    yard.motion.uncouple(towed.handle)
    assert towed.run(3)[-1].position == approx((0, tower.y, tower.z - 4))


def test_a_biplane_that_strikes_a_hovering_airship_pushes_it_along_at_its_height(yard):
    hovering = yard.place(airship(), (0, 100, 5), airborne=True)
    plane = flying(yard, biplane(), (0, 100, 0), (0, 0, 16))
    plane.run(10)
    assert (plane.bump_ms(), hovering.bump_ms()) == approx((8.8, 8.8), rel=0.02)
    assert (hovering.y, overlap(plane, hovering)) == approx((100, 0), abs=1e-4)
    assert hovering.z > 7


@pytest.mark.long
def test_an_airship_that_descends_on_a_car_comes_to_rest_beside_it(yard):
    parked, descending = yard.place(jeep()), yard.launch(airship(), (0.5, 66, 0), airborne=True)
    descending.run(30, climb=-1)
    descending.abandon()
    yard.come_to_rest()
    assert (descending.y, overlap(descending, parked)) == approx((64, 0), abs=1e-3)


def test_a_team_of_horses_is_stopped_by_a_tank(yard):
    driver = yard.launch(cart())
    yard.place(jeep({"RealMassKg": 30000}), (0, 64, 5))
    driver.run(30, pedal=1, team_speed=0.45)
    assert driver.z == approx(1.6, abs=0.05)


def harbour():
    yard = Yard()
    yard.fill((-60, 54, -60), (60, 63, 90), "water")
    return yard


def moored(yard, at, resolved=None):
    boat = yard.launch(resolved or vehicle(physics=BOAT, model=body(2, 5, 1.5)), at)
    yard.come_to_rest()
    return boat


def test_a_rammed_ship_drifts_on_the_surface_and_sleeps_again():
    yard = harbour()
    rammer, rammed = moored(yard, (0, 63.6, 0)), moored(yard, (0, 63.6, 6), ship())
    level = rammed.y
    rammer.run(30, pedal=1)
    rammer.abandon()
    yard.come_to_rest()
    assert rammed.z > 6.5
    assert rammed.y == approx(level, abs=0.01)


@pytest.mark.long
def test_a_towed_boat_floats_at_its_own_level():
    yard = harbour()
    tug, barge = moored(yard, (0, 63.6, 0)), moored(yard, (0, 63.6, -7))
    level = barge.y
    yard.motion.couple(barge.handle, tug.handle, (0, 3, -7), False)
    tug.run(40, pedal=1)
    assert tug.z > 2
    assert barge.state.position == approx((0, level, tug.z - 7), abs=0.01)
