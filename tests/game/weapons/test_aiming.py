"""The spec's checklist for cursor weapons, in its order, and then all other aiming."""

import logging
import math
from dataclasses import replace

import numpy as np
import pytest
from pyquaternion import Quaternion
from pytest import approx

from game.weapons.battery import EYE, heading, look_at, miss_deg
from game.yard import REPAIR_TOOL, among
from vehicleframework.game import drawing
from vehicleframework.game.weapons import aiming
from vehicleframework.protocol.orders import Spray

CURSOR = {"aim_mode": "cursor", "aim_vector": "muzzle.muzzle_aim", "turn_rate": 2}
ACROSS = {"x": [0, 0, 0], "y": [0, 0, 90], "z": [0, 90, 0]}
"""Rest rotations that point each axis of the head to the left, or for y to the right."""


def settle(battery, yaw, pitch, ticks=40):
    battery.gunner.look(yaw, pitch).world.tick(ticks)
    return battery.lay


def test_the_turret_follows_the_crosshair_without_a_snap(world, alex, battery):
    battery.man(**CURSOR | {"turn_rate": 0.5})
    alex.look(-90, 0)
    steps = np.diff([0, *((world.tick(), battery.lay[0])[1] for _ in range(70))])
    assert steps.min() >= -1e-4
    assert steps.max() == approx(5.73 * 0.5, abs=0.02)
    assert steps.sum() == approx(90, abs=1)


@pytest.mark.parametrize("axis", ACROSS)
def test_the_barrel_comes_to_bear_on_what_the_crosshair_is_on(world, alex, battery, axis):
    battery.reshape(gun={"at": [0, 2.5, 0], "parent": "turret", "rotation": ACROSS[axis]})
    battery.man(head_axis=axis, **CURSOR)
    world.mob("ghast", at=(-10.3, 70, 0))
    look_at(alex, (-10, 71, 0)).world.tick(50)
    assert miss_deg(battery.barrel(), (-10, 71, 0)) < 1


def test_it_aims_at_the_block_that_is_hit_or_else_at_the_cursor_range(world, alex, battery):
    world.fill((-3, 64, 6), (3, 70, 6), "stone")
    battery.man(cursor_range=10, **CURSOR)
    settle(battery, 0, 0)
    assert miss_deg(battery.barrel(), (0, EYE[1], 6)) < 0.1
    settle(battery, -90, 0)
    assert miss_deg(battery.barrel(), (10, EYE[1], 0)) < 0.1


def test_it_stops_at_the_edge_of_its_limits(battery):
    battery.man(rotation_limits={"min-yaw": -20, "max-yaw": 40, "min-pitch": -30, "max-pitch": 5}, **CURSOR)
    assert settle(battery, -80, -60) == approx((40, 30), abs=0.01)
    assert settle(battery, 80, 40) == approx((-20, -5), abs=0.01)


def test_it_reloads_and_shoots_but_ignores_the_aiming_keys(alex, battery):
    before = settle(battery.man(**CURSOR), -30, -10)
    alex.hold("W A", seconds=0.5)
    assert battery.lay == before
    assert heading(battery.load().trace()[1]) == approx(before, abs=0.01)


def test_a_damaged_weapon_turns_more_slowly_until_it_is_repaired(world, alex, battery):
    def pace(yaw):
        before = settle(battery, yaw, 0, ticks=12)[0]
        return abs(settle(battery, yaw, 0, ticks=1)[0] - before)

    battery.man(**CURSOR | {"turn_rate": 0.5})
    alex.type("/vf health weapons.gun 50")
    assert pace(-170) == approx(5.73 * 0.25, abs=0.02)
    alex.type("/vf health weapons.gun 95")
    alex.wield(REPAIR_TOOL).click(battery.wagon).choose("Gun", ticks=6)
    assert pace(100) == approx(5.73 * 0.5, abs=0.02)


def test_the_look_passes_its_own_vehicle_and_riders(world, alex, battery):
    battery.man(**CURSOR)
    world.player("Driver").board(battery.wagon, "driver")
    look_at(alex, (0, 64, 9)).world.tick(30)
    assert miss_deg(battery.barrel(), (0, 64, 9)) < 0.1


def test_a_reload_under_the_gunner_neither_jumps_nor_inverts_the_offset(world, alex, battery):
    keys = CURSOR | {"aim_offset": {"body-yaw": 10, "head-pitch": -5}, "cursor_range": 500}
    before = settle(battery.man(**keys), -40, 0)
    assert before == approx((30, 5), abs=0.1)
    seen, tick = [], world.tick
    world.tick = lambda ticks=1: [(tick(), seen.append(battery.lay)) for _ in range(ticks)]
    battery.define(cooldown=3, **keys)
    assert np.array(seen) == approx(np.tile(before, (len(seen), 1)), abs=0.01)
    assert settle(battery, 20, 0) == approx((-30, 5), abs=0.1)


def test_at_any_attitude_it_settles_on_the_target_and_the_shot_leaves_along_the_drawn_barrel(
    world, alex, battery
):
    battery.reshape(
        turret=[0.4, 2, -0.5],
        gun={"at": [0.2, 2.5, 0.3], "parent": "turret"},
        muzzle={"at": [0.5, 2.7, 2], "parent": "gun"},
        muzzle_aim={"at": [0.5, 2.8, 3], "parent": "gun"},
    )
    battery.man(cursor_range=30, shot={"rounds": 99}, **CURSOR | {"turn_rate": 3}).load()
    game, random = world.engine.game, np.random.default_rng(5)
    (wagon,) = game.fleet
    game.fleet.lift(wagon)
    wagon.held_until = 10**6  # As an aircraft that waits for its pilot, it hangs as it is put.
    for _ in range(12):
        hull, place = Quaternion(random.normal(size=4)).unit, (0.0, 120.0, 0.0)
        wagon.parked_state = replace(wagon.parked_state, position=place, attitude=tuple(hull))
        game.fleet.motion.forget(wagon.handle)
        game.fleet.watch_surroundings(wagon)
        drawing.draw(game, wagon)
        eye, way = np.add(place, hull.rotate((0, 1, 0))) + np.array((0, 1.02, 0)), random.normal(size=3)
        target = eye + 30 * way / np.linalg.norm(way)
        look_at(alex, target, eye).world.tick(35)
        muzzle, along = battery.barrel()
        start, travel = battery.trace()
        assert miss_deg((muzzle, along), target) < 1
        assert (start, travel) == (approx(muzzle, abs=1e-4), approx(4.75 * along, abs=1e-4))


@pytest.mark.parametrize(
    ("axis", "limit", "up"), [("x", "pitch", "W"), ("y", "yaw", "S"), ("z", "roll", "W")]
)
def test_keys_turn_each_head_axis_as_far_as_its_limits(alex, battery, axis, limit, up):
    battery.reshape(gun={"at": [0, 2.5, 0], "parent": "turret", "rotation": ACROSS[axis]})
    limits = {"min-yaw": -25, "max-yaw": 25, f"min-{limit}": -25, f"max-{limit}": 25}
    battery.man(head_axis=axis, rotation_limits=limits, turn_rate=1)
    alex.look(90, 45).hold(f"A {up}", seconds=1)
    assert battery.lay == approx((25, 25), abs=0.01)
    alex.hold("D", seconds=1.5)
    assert battery.lay == approx((-25, 25), abs=0.01)


def test_tighter_limits_bring_the_barrel_in_at_a_reload(alex, battery):
    battery.man()
    alex.hold("A", seconds=1)
    battery.define(rotation_limits={"max-yaw": 5, "min-yaw": -5})
    assert battery.lay == approx((5, 0), abs=0.01)


def test_a_fixed_weapon_fires_ahead_whatever_the_gunner_does(alex, battery):
    battery.man(fixed=True, **CURSOR).load()
    alex.look(90, -30).hold("A W", seconds=0.5)
    assert battery.trace() == (approx((0, 66.5, 1.5)), approx((0, 0, 4.75)))


def test_the_aim_vector_and_not_the_muzzle_is_laid_on_the_target(battery):
    battery.reshape(sight={"at": [0, 3.5, 2.5], "parent": "gun"})
    settle(battery.man(**CURSOR | {"aim_vector": "muzzle.sight"}), 0, 0)
    assert miss_deg(battery.barrel(pair=("muzzle", "sight")), (0, EYE[1], 80)) < 0.1
    assert battery.lay[1] == approx(-45, abs=2)


def test_a_pair_that_points_backward_is_aimed_and_fired_forward(battery):
    backward = {"bones": ["muzzle_aim.muzzle"], "aim_vector": "muzzle_aim.muzzle"}
    lay = settle(battery.man(aim_offset={"body-yaw": 180}, **CURSOR | backward), -30, -20)
    assert lay == approx((30, 20), abs=1)
    assert heading(battery.load().trace()[1]) == approx(lay, abs=0.01)


def test_coaxial_weapons_share_their_angles_but_not_their_rounds(alex, battery):
    battery.man(others={"coaxial": {"name": "Coaxial"}}).load()
    alex.hold("A", seconds=0.5).world.wait(6)
    before = battery.lay
    assert alex.button("HOTBAR_4").chat[-1] == "Weapon: Coaxial"
    battery.fire(ticks=1)
    assert (battery.lay, battery.shots, alex.chat[-1]) == (before, [], "Coaxial is empty. Reload it.")
    assert heading(battery.load().trace()[1]) == approx(before, abs=0.01)
    assert before[0] > 10


def test_two_gunners_on_one_turret_take_it_on_from_each_other(world, alex, battery):
    limits = {"min-yaw": -40, "max-yaw": 40}
    battery.man(rotation_limits=limits, others={"second": {"seat": "bench", "rotation-limits": limits}})
    mate = world.player("Mate").board(battery.wagon, "bench")
    alex.hold("A", seconds=1.5)
    mate.hold("D", seconds=0.05)
    assert 39 < battery.lay[0] < 40


@pytest.mark.parametrize("bones", [["roof_muzzle.roof_aim"], []])
def test_a_weapon_on_another_turret_allows_for_its_turn(world, alex, battery, bones):
    battery.reshape(
        cupola={"at": [1, 3, -1], "parent": "turret"},
        roof_gun={"at": [1, 3.5, -1], "parent": "cupola"},
        roof_muzzle={"at": [1, 3.5, 0], "parent": "roof_gun"},
        roof_aim={"at": [1, 3.5, 1], "parent": "roof_gun"},
    )
    lower = {"seat": "bench", "rotation-limits": {"min-yaw": 0, "max-yaw": 70}, "turn-rate": 2}
    roof = {"body_bone": "cupola", "head_bone": "roof_gun", "aim_vector": "roof_muzzle.roof_aim"}
    battery.man(others={"lower": lower}, cursor_range=20, bones=bones, **CURSOR | roof).load()
    world.player("Mate").board(battery.wagon, "bench").hold("A", seconds=2)
    assert battery.lay[0] == approx(70)
    assert miss_deg(battery.barrel("roof_gun", ("roof_muzzle", "roof_aim")), (0, EYE[1], 20)) < 1
    assert miss_deg(battery.trace(), (0, EYE[1], 20)) < 1


def test_debugging_marks_the_target_for_the_gunner_twice_a_second(world, alex, battery, caplog):
    battery.man(cursor_range=12, **CURSOR).world.tick(20)
    assert among(battery.orders, Spray) == []
    battery.yard.configure(weapon_aim_debug=True)
    world.tick(20)
    orders = battery.yard.record()
    with caplog.at_level(logging.INFO):
        world.tick(20)
    marks = [(each.particle, *each.positions, each.viewer) for each in among(orders, Spray)]
    assert marks == [("end_rod", approx((0, EYE[1], 12)), alex.avatar.uuid)] * 2
    assert f"gun aims at 0.00 66.02 12.00: body 0.0°, head {math.degrees(0.04):.1f}°." in caplog.messages


def test_an_emplacement_whose_body_bone_is_its_rotator_turns_as_a_whole(alex, battery):
    battery.man(body_bone="body", rotation_limits={"min-yaw": -30, "max-yaw": 30}, turn_rate=2).load()
    alex.hold("A", seconds=1)
    assert (battery.lay, heading(battery.trace()[1])) == (
        approx((30, 0), abs=0.01),
        approx((30, 0), abs=0.01),
    )


def test_an_error_at_one_gunners_post_parks_that_vehicle_and_not_the_core(
    world, battery, monkeypatch, caplog
):
    battery.man(**CURSOR)
    monkeypatch.setattr(aiming, "feel_wear", lambda game, ride: 1 / 0)
    world.wait(1)
    assert [battery.wagon.uuid in record.getMessage() for record in caplog.records] == [True]
    caplog.clear()
