from random import Random

import numpy as np
import pytest
from pytest import approx

from physics.gunnery.firing_range import box, land, loaded, person, send, solids
from vehicleframework.content.ammunition import Ammunition
from vehicleframework.content.weapons import Weapon
from vehicleframework.geometry.rotations import from_yaw, rotate
from vehicleframework.physics.gunnery.flight import PATIENCE_TICKS, Flight
from vehicleframework.physics.gunnery.impacts import Why, attitudes_along
from vehicleframework.physics.gunnery.mount import Ray
from vehicleframework.physics.gunnery.rounds import Round
from vehicleframework.physics.gunnery.scene import Scene
from vehicleframework.physics.gunnery.sections import sections_through
from vehicleframework.physics.gunnery.trajectory import FORESIGHT_TICKS, sections_along
from vehicleframework.physics.gunnery.vectors import column, unit
from vehicleframework.terrain.walk import walk

GROUND = ((-99, 0, -99), (99, 63, 999), "stone")
SEA = ((-99, 52, -99), (99, 63, 999), "water")
FIELD, OCEAN = land(GROUND), land(GROUND, SEA)
OWN = 1
HERE = np.zeros(1, np.int64)


def cells(sections):
    return set(map(tuple, sections[1:].T.tolist()))


def along(terrain, round, muzzle):
    return cells(
        sections_along(terrain, [round], HERE, column(muzzle.position), unit(column(muzzle.direction)))
    )


def fly(flight, scene):
    reports = []
    while len(flight):
        reports.append(flight.step(scene))
    return reports


def shoot(round, scene, start=(0.5, 66, 0), direction=(0, 0, 1), **options):
    """The first impact, and where the round was after each tick before it."""
    flight = Flight(Random(1))
    flight.fire(round, 0, Ray(start, direction), OWN, "gunner", **options)
    places = []
    while not (report := flight.step(scene)).impacts:
        places.extend(report.positions.T)
    return report.impacts[0], np.array(places)


def test_overrides_reach_bomblets_and_leave_the_ammunition_alone():
    written = {"id": "c", "name": "C", "type": "cluster", "damage": 3, "cluster": {"radius": 8, "yield": 1.5}}
    shared = Ammunition.model_validate(written)
    overrides = {"damage": 36, "damage_type": "flak", "yield": 0, "explosive": False, "cluster_amount": 26}
    heavy = Round.of(Weapon.model_validate({f"projectile_{k}": v for k, v in overrides.items()}), shared)
    for round in (heavy, *heavy.bomblets):
        assert (round.damage, round.damage_type, round.yield_, round.explosive) == (36, "flak", 0, False)
    assert (len(heavy.bomblets), heavy.radius, heavy.bomblets[0].radius) == (26, 5, 8)
    plain = Round.of(Weapon(), shared)
    assert (plain.damage, len(plain.bomblets), plain.bomblets[0].yield_) == (3, 4, 1.5)


def test_speed_comes_from_the_override_then_the_bullet_or_the_weapon():
    slow = {"data": {"velocity": 2}}
    assert (loaded(slow, type="bullet").speed, loaded(slow).speed) == (7, 2)
    assert [loaded(slow | {"projectile_speed": 9}, type=kind).speed for kind in ("bullet", "torpedo")] == [
        9,
        9,
    ]


def test_a_bullet_carries_no_fire_or_potion():
    extras = {"fire": True, "potion_effects": ["potion(poison,0,5)"]}
    assert (loaded(type="bullet", **extras).fire, loaded(type="bullet", **extras).potions) == (False, ())
    assert (loaded(**extras).fire, len(loaded(**extras).potions)) == (True, 1)


def test_a_cannonball_follows_its_parabola_whatever_the_vehicle_does():
    impact, places = shoot(loaded(), Scene(FIELD), (0.5, 74, 0), vehicle_velocity=(5, 0, 0))
    ticks = np.arange(1, len(places) + 1)
    assert places == approx(np.array((0.5 + 0 * ticks, 74 - 0.049 * ticks * (ticks - 1) / 2, 3 * ticks)).T)
    assert (impact.why, impact.bursts, impact.normal, impact.cell[1]) == (Why.BLOCK, True, (0, 1, 0), 63)
    assert impact.shot.shooter == "gunner"


def test_a_round_points_along_its_flight():
    flight = Flight(Random(1))
    flight.fire(loaded(), 0, Ray((0, 70, 0), (2, 1, 2)), OWN)
    nose = rotate(tuple(attitudes_along(flight.step(Scene(FIELD)).directions)[0]), (0, 0, 1))
    assert nose == approx((2 / 3, 1 / 3, 2 / 3))


def test_no_round_passes_a_wall_one_block_thick_at_any_speed():
    random, flight = np.random.default_rng(3), Flight(Random(3))
    cell = land(((-9, 64, -9), (9, 82, 9), "stone"), ((-8, 65, -8), (8, 81, 8), "air"), high=(1, 5, 1))
    for number in range(400):
        kind = ("bullet", "cannonball", "cluster", "bomb", "torpedo")[number % 5]
        speed, exact = 10 ** random.uniform(-1, 4), number % 3 == 0
        start = random.integers(-7, 8, 3) if exact else random.uniform(-8, 9, 3)
        direction = random.choice((-1, 1), 3) if exact else random.normal(size=3)
        round = loaded({"projectile_speed": str(speed)}, type=kind, fuse=int(random.integers(1, 30)))
        muzzle = Ray(tuple(start + np.array((0, 73, 0))), tuple(direction))
        flight.fire(round, 0, muzzle, OWN, vehicle_velocity=tuple(direction * speed))
    flight.scatter(20, 0, (0, 70, 0), OWN)
    impacts = [impact for report in fly(flight, Scene(cell)) for impact in report.impacts]
    assert sum(impact.why is Why.BLOCK for impact in impacts) > 300
    assert np.abs(np.array([impact.position for impact in impacts]) - (0.5, 73.5, 0.5)).max() <= 8.5


@pytest.mark.parametrize(
    ("vehicle_z", "creature_z", "why"), [(14, 15, Why.BLOCK), (8, 9, Why.VEHICLE), (9, 5, Why.CREATURE)]
)
def test_the_nearest_obstacle_is_hit_first(vehicle_z, creature_z, why):
    terrain = land(((-5, 60, 10), (5, 70, 10), "stone"), low=(0, 4, 0), high=(0, 4, 1))
    scene = Scene(terrain, solids(box(2, (0, 65, vehicle_z))), solids(person(-1, (0.5, 65, creature_z))))
    assert shoot(loaded(type="bullet", speed=20), scene)[0].why is why


def test_a_bullet_does_not_reach_through_a_thin_block():
    terrain = land(((0, 65, 5), (0, 65, 5), "piston_head"), low=(0, 4, 0), high=(0, 4, 1))
    scene = Scene(terrain, creatures=solids(person(-1, (0.2, 64, 6.3))))
    assert shoot(loaded(type="bullet"), scene, (0.2, 65.2, 0))[0].why is Why.BLOCK


def test_a_point_blank_shell_leaves_its_own_vehicle_and_strikes_an_enemy_without_bursting():
    vehicles = solids(box(OWN, (0, 65, 0)), box(2, (0, 65, 5), attitude=from_yaw(90)))
    impact, _ = shoot(loaded(), Scene(FIELD, vehicles, solids(person(OWN, (0.5, 65, 1)))))
    assert (impact.why, impact.bursts, impact.struck.index, impact.struck.handle) == (
        Why.VEHICLE,
        False,
        1,
        2,
    )
    assert (impact.normal, impact.struck.normal) == (approx((0, 0, -1)), approx((-1, 0, 0)))
    assert impact.struck.position == approx((-1.4, 1, -0.5), abs=0.02)
    assert impact.struck.direction == approx((1, 0, 0), abs=0.02)


def test_a_bullet_passes_glass_and_ends_at_its_range():
    terrain = land(((-5, 60, 10), (5, 70, 10), "glass"))
    impact, places = shoot(loaded(type="bullet", gravity=0, range=50, explosive=True), Scene(terrain))
    assert (places[0, 2], impact.why, impact.position[2], impact.bursts) == (
        7.75,
        Why.RANGE,
        approx(50),
        True,
    )
    assert shoot(loaded(), Scene(terrain))[0].cell == (0, 65, 10)


def test_a_shell_bursts_on_water():
    impact, _ = shoot(loaded(), Scene(OCEAN))
    assert (impact.why, impact.bursts, impact.position[1]) == (Why.LIQUID, True, approx(64))


def test_a_cluster_bursts_at_its_fuse_unless_it_hits_first():
    cluster = loaded(type="cluster", fuse=10, amount=30, spread=4)
    flight = Flight(Random(1))
    flight.fire(cluster, 0, Ray((0, 90, 0), (0, 0, 1)), OWN, "gunner")
    reports = fly(flight, Scene(FIELD))
    (burst,) = reports[9].impacts
    assert (burst.why, burst.bursts, len(burst.released)) == (Why.FUSE, True, 30)
    throws = reports[10].positions.T - burst.position
    assert (throws[:, 1], np.abs(throws[:, ::2]).max()) == (approx(-3.5), approx(1.9, abs=0.1))
    landed = [impact for report in reports[10:] for impact in report.impacts]
    assert [(impact.bursts, impact.shot.shooter) for impact in landed] == [(True, "gunner")] * 30
    assert shoot(cluster, Scene(FIELD), (0, 65, 0))[0].released == ()


def test_a_bomb_leaves_with_its_vehicle_and_lies_until_it_is_armed():
    flight = Flight(Random(1))
    flight.fire(loaded(type="bomb", fuse=20), 0, Ray((0, 65, 0), (1, 0, 0)), OWN, vehicle_velocity=(0, 0, 2))
    reports = fly(flight, Scene(FIELD))
    (impact,) = reports[-1].impacts
    assert reports[0].positions[:, 0] == approx((0, 65, 2))
    assert (len(reports), impact.bursts, impact.position) == (20, True, approx((0, 64, 13.8), abs=0.1))
    assert shoot(loaded(type="bomb", fuse=3), Scene(FIELD), (0, 70, 0))[0].why is Why.BLOCK


def test_a_torpedo_dives_holds_its_depth_and_bursts_near_a_ship():
    torpedo = loaded({"data": {"velocity": 0.5}}, type="torpedo")
    impact, places = shoot(torpedo, Scene(OCEAN, solids(box(2, (3, 63, 80)))))
    assert (impact.why, impact.bursts, impact.position[2]) == (Why.VEHICLE, True, approx(76))
    assert (places[10:, 1], places[-1, 2] - places[-2, 2]) == (approx(63.5), approx(2, abs=0.01))
    impact, places = shoot(loaded(type="torpedo", fuse=20), Scene(OCEAN), (0, 60, 0))
    assert (impact.why, len(places), impact.position[1]) == (Why.FUSE, 19, 60)


def test_fragments_pass_creatures_and_end_on_vehicles_or_the_ground():
    terrain = land(GROUND, low=(-3, 3, -3), high=(2, 5, 2))
    crowd = solids(box(-1, (0, 64, 0), (-50, 0, -50), (50, 9, 50)))
    scene = Scene(
        terrain, solids(box(OWN, (0, 64, 0)), box(2, (20, 64, 0), (-15, 0, -40), (15, 2, 40))), crowd
    )

    def landings(seed):
        flight = Flight(np.random.default_rng(seed))
        flight.scatter(20, 0, (0, 65, 0), OWN)
        return [impact for report in fly(flight, scene) for impact in report.impacts]

    impacts = landings(1)
    assert {(impact.why, impact.bursts) for impact in impacts} == {(Why.BLOCK, False), (Why.VEHICLE, False)}
    assert impacts == landings(1) != landings(2)


def test_a_round_waits_for_terrain_and_then_expires():
    flight = Flight(Random(1))
    flight.fire(loaded(), 0, Ray((1, 75, 1), (0, 0, 1)), OWN)
    reports = fly(flight, Scene(land(low=(0, 4, 0), high=(0, 4, 0))))
    (impact,) = reports[-1].impacts
    assert (impact.why, impact.bursts, impact.position[2]) == (Why.LOST, False, 13)
    assert len(reports) == 4 + PATIENCE_TICKS + 1


@pytest.mark.parametrize("kind", ["bullet", "cannonball"])
def test_terrain_that_comes_three_ticks_late_never_holds_a_round_up(kind):
    round, muzzle = loaded(type=kind, range=200), Ray((1, 70, 1), (0.5, 0.15, 1))
    terrain, flight = land(low=(9, 9, 9), high=(9, 9, 9)), Flight(Random(1))
    in_the_post = [along(terrain, round, muzzle), (), ()]
    flight.fire(round, 0, muzzle, OWN)
    reports = []
    while len(flight):
        for section in in_the_post.pop(0):
            send(terrain, section, ((-999, 0, -999), (999, 63, 999), "stone"))
        reports.append(flight.step(Scene(terrain)))
        in_the_post.append(cells(reports[-1].needs))
    assert len(reports) > 20
    assert all(len(report.moved) for report in reports[:-1])
    assert sum(bool(report.needs.size) for report in reports) <= len(reports) / 4 + 2


def test_the_sections_of_a_line_stop_at_the_sky():
    line = np.array([[[1], [1]], [[300], [400]], [[-1], [-1]]], float)
    assert cells(sections_through(FIELD, HERE, line)) == {(0, 18, -1), (0, 19, -1)}


@pytest.mark.parametrize("kind", ["bullet", "cannonball", "torpedo"])
def test_the_sections_foreseen_are_those_that_a_round_then_passes(kind):
    random, terrain = np.random.default_rng(6), land(low=(-4, 0, -4), high=(3, 7, 3))
    for _ in range(8):
        round = loaded({"projectile_speed": str(random.uniform(1, 5))}, type=kind, range=200)
        muzzle = Ray(tuple(random.uniform(-8, 8, 3) + np.array((0, 64, 0))), tuple(random.normal(size=3)))
        flight = Flight(Random(1))
        flight.fire(round, 0, muzzle, OWN)
        places = [flight.step(Scene(terrain)).positions for _ in range(FORESIGHT_TICKS)]
        path = np.hstack([column(muzzle.position), *places]) / 16
        assert along(terrain, round, muzzle) == set(
            map(tuple, walk(path[:, :-1], path[:, 1:]).cell.T.tolist())
        )


def test_a_round_that_falls_out_of_the_world_expires():
    empty = land(low=(0, -4, 0), high=(0, -4, 0))
    assert shoot(loaded(), Scene(empty), (1, -60, 1), (0, -1, 0))[0].why is Why.LOST


@pytest.mark.long
def test_a_round_that_never_comes_down_expires():
    rising = loaded(type="bullet", gravity=0, speed=0.01)
    assert shoot(rising, Scene(FIELD), (1, 400, 1), (0, 1, 0))[0].why is Why.LOST


def test_a_shot_from_nowhere_is_refused():
    flight = Flight(Random(1))
    with pytest.raises(ValueError, match="cannot fire"):
        flight.fire(loaded(), 0, Ray((0, float("nan"), 0), (0, 0, 1)), OWN)
    assert not len(flight)
