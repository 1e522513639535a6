import pytest
from pytest import approx

from physics.garage import car, jeep, vehicle
from vehicleframework.geometry.rotations import rotate

HITCH = (0, 0.7, -4)


def cart():
    return vehicle(ground={"terrain_follow": False})


def hitched(yard, tower, at, reversed=False, resolved=None):
    towed = yard.place(resolved or cart(), at)
    yard.motion.couple(towed.handle, tower.handle, HITCH, reversed)
    return towed


def hitch_of(tower):
    x, _, z = rotate(tower.state.attitude, HITCH)
    return approx((tower.x + x, tower.z + z), abs=1e-4)


def test_coupling_draws_the_cart_onto_the_hitch_of_a_parked_tower(yard):
    tower = yard.place(jeep(), yaw=90)
    towed = hitched(yard, tower, (6, 64, 3))
    yard.come_to_rest(within=25)
    assert (*towed.state.position, towed.yaw) == approx((4, 64, 0, 90))
    assert yard.woken == [towed.handle]


def test_drawing_in_hurts_neither_the_cart_nor_a_bystander(yard):
    yard.fill((-9, 64, -4), (9, 67, -4), "stone")
    yard.people((0, 64, -6))
    towed = hitched(yard, yard.place(jeep()), (0, 64, -8.5))
    yard.come_to_rest()
    assert (towed.z, yard.bumps) == (approx(-5.7, abs=0.01), [])
    assert 0 < max(hit.closing_ms for hit in yard.run_over) < 5


def test_a_chain_follows_round_a_bend_and_settles_with_its_tower(yard):
    tower = yard.place(jeep())
    first = hitched(yard, tower, (0, 64, -4))
    second = hitched(yard, first, (0, 64, -8), reversed=True, resolved=car())
    yard.come_to_rest(within=25)
    tower.run(5, pedal=1)
    for _ in range(40):
        tower.run(1, pedal=1, steer=1)
        assert ((first.x, first.z), (second.x, second.z)) == (hitch_of(tower), hitch_of(first))
        assert sorted(yard.last.handles) == [0, 1, 2]
    assert (first.yaw, (second.yaw - tower.yaw) % 360) == approx((tower.yaw, 180))
    tower.abandon()
    while tower.awake:
        assert first.awake
        assert second.awake
        yard.tick()
    assert (len(yard.motion), yard.bumps, yard.unhitched) == (0, [], [])


def test_the_cart_rides_on_its_own_ground_over_a_hill(yard):
    yard.hill(run=3, height=3)
    tower = yard.launch(car(0.5), throttle=1)
    towed = hitched(yard, tower, (0, 64, -4))
    for _ in range(60):
        yard.tick()
        assert towed.fits
        assert towed.y == 64 or towed.z > 6 - 1.7 - 1
    assert (towed.y, (towed.x, towed.z), yard.unhitched) == (67, hitch_of(tower), [])


def test_members_of_a_chain_may_overlap(yard):
    tower, towed = yard.launch(car(), throttle=-1), yard.place(cart(), (0, 64, -3.5))
    yard.motion.couple(towed.handle, tower.handle, (0, 0, -3.2), False)
    tower.run(20)
    assert (tower.z, towed.z) == approx((-6, -9.2))


def test_a_wall_tears_the_cart_away_and_it_stops_there(yard):
    yard.fill((2, 64, 2), (9, 68, 2), "stone")
    tower, towed = yard.launch(car(), throttle=1), yard.place(cart(), (3, 64, -4))
    yard.motion.couple(towed.handle, tower.handle, (3, 0, -4), False)
    tower.run(40)
    assert (yard.unhitched, towed.awake) == ([towed.handle], False)
    assert (towed.z, tower.z) == approx((0.3, 12), abs=0.01)


def test_a_cart_that_the_game_does_not_wake_is_left_behind(yard):
    yard.wakes = False
    tower = yard.launch(car(), throttle=1)
    towed = hitched(yard, tower, (0, 64, -4))
    tower.run(20)
    assert (yard.unhitched, towed.z) == ([towed.handle], -4)


def test_a_chain_rams_with_its_whole_mass_and_stays_in_line(yard):
    tower = yard.launch(jeep(), speed_ms=15, throttle=1)
    towed, parked = hitched(yard, tower, (0, 64, -4), resolved=jeep()), yard.place(jeep(), (0, 64, 8))
    tower.run(7)
    assert parked.bump_ms() == approx(2 * tower.bump_ms())
    assert (towed.x, towed.z) == hitch_of(tower)


def test_a_reversing_trailer_is_stopped_with_its_tower(yard):
    tower = yard.launch(car())
    towed, gun = hitched(yard, tower, (0, 64, -4)), yard.place(cart(), (0, 64, -9))
    tower.run(45, pedal=-1)
    assert (towed.z, gun.z) == approx((-5.6, -9))
    assert (tower.z, yard.unhitched) == (approx(-1.6), [])


def test_an_uncoupled_car_answers_its_own_controls_again(yard):
    tower = yard.place(jeep())
    towed = hitched(yard, tower, (0, 64, -4), resolved=car())
    towed.press(pedal=-1)
    yard.motion.step()
    assert towed.z == -4
    yard.motion.uncouple(towed.handle)
    for _ in range(20):
        yard.tick()
    assert towed.z < -4.5


def test_forgetting_the_tower_frees_the_cart(yard):
    tower = yard.launch(car(), throttle=1)
    towed = hitched(yard, tower, (0, 64, -4))
    tower.run(10)
    yard.motion.forget(tower.handle)
    yard.come_to_rest(within=3)
    assert towed.z == approx(-1)


def test_a_loop_or_an_unknown_body_is_refused(yard):
    tower = yard.place(jeep())
    towed = hitched(yard, tower, (0, 64, -4))
    for pair in ((tower.handle, towed.handle), (tower.handle, tower.handle), (towed.handle, 99)):
        with pytest.raises(ValueError, match="handle"):
            yard.motion.couple(*pair, HITCH, False)
