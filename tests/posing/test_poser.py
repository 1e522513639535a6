from itertools import count

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyquaternion import Quaternion
from pytest import approx

from vehicleframework.content.model import Animation, BlockBox, Bone, Easing, Ending, Keyframe, Model, Track
from vehicleframework.game.posing import Poser, Skeleton
from vehicleframework.geometry.types import UPRIGHT

TANK, OTHER = 1, 2
BONES = (
    Bone("body", None, (0, 0, 0)),
    Bone("turret", "body", (0, 1, 1)),
    Bone("gunner", "turret", (1, 2, 1)),
    Bone("barrel", "turret", (0, 2, 2)),
    Bone("muzzle", "barrel", (0, 2, 5)),
    Bone("driver", "body", (0, 1, 3)),
    Bone("hatch", "body", (0, 0, 0)),
)


def about(axis, degrees):
    return tuple(Quaternion(axis=axis, degrees=degrees).elements)


def keyframes(values, easing=Easing.LINEAR):
    return tuple(Keyframe(tick, value, easing) for tick, value in values.items())


def lift(heights, ending=Ending.ONCE, easing=Easing.LINEAR, bone="hatch"):
    track = Track(position=keyframes({tick: (0, y, 0) for tick, y in heights.items()}, easing))
    return Animation(max(heights), ending, {bone: track})


def skeleton(driven=("turret", "barrel"), rotator=None, **animations):
    boxes = tuple(BlockBox(bone, "stone", (0, 0, 0), (1, 1, 1)) for bone in ("body", "turret", "muzzle"))
    model = Model({bone.name: bone for bone in BONES}, boxes, (0, 0, 0), (1, 1, 1), animations, rotator)
    return Skeleton.of(model, driven, ["driver", "gunner"])


def fleet(**animations):
    poser, handles, shared = Poser(), count(100), skeleton(**animations)
    for handle in (TANK, OTHER):
        poser.add(handle, shared, handles.__next__)
    return poser


def heights(poser, ticks, handle=TANK):
    found = []
    for _ in range(ticks):
        poser.step()
        found.append(poser.locate(handle, "hatch").position[1])
    return found


def moved(poser):
    names = {joint.handle: (handle, joint.bone) for handle in (TANK, OTHER) for joint in poser.joints(handle)}
    return sorted(names[handle] for handle in poser.step()["handle"])


def test_a_joint_carries_its_descendants_down_to_the_next_joint():
    joints = fleet(open=lift({0: 1})).joints(TANK)
    carried = {joint.bone: (joint.blocks, joint.seats) for joint in joints}
    assert carried == {"turret": ((1,), ("gunner",)), "barrel": ((2,), ()), "hatch": ((), ())}


def test_the_body_and_missing_bones_are_never_joints():
    made = skeleton(("body", "turret", "barrel", "mast"), rotator="turret", bob=lift({0: 1}, bone="body"))
    assert [joint.bone for joint in made.joints] == ["barrel"]


def test_a_turn_shows_at_once_and_is_sent_once_with_all_that_it_carries():
    poser = fleet()
    poser.turn(TANK, "turret", about((0, 1, 0), 90))
    assert poser.locate(TANK, "muzzle").position == approx((4, 2, 1))
    assert poser.carry(TANK, "gunner", (0, 1, 2)) == approx((1, 1, 1))
    assert poser.turn_of(TANK, "turret") == about((0, 1, 0), 90)
    assert moved(poser) == [(TANK, "barrel"), (TANK, "turret")]
    poser.turn(TANK, "turret", about((0, 1, 0), 90))
    assert moved(poser) == []


def test_what_is_no_joint_stays_put():
    poser = fleet()
    for bone in ("driver", "mast"):
        poser.turn(TANK, bone, about((0, 1, 0), 90))
        poser.freeze(TANK, bone, True)
        assert poser.turn_of(TANK, bone) == UPRIGHT
    poser.play(TANK, "unknown")
    assert moved(poser) == []
    assert poser.locate(TANK, "driver").position == (0, 1, 3)
    assert poser.locate(TANK, "mast") is None


def test_many_turn_at_once():
    poser = fleet()
    turns = np.array([about((0, 1, 0), 90), about((0, 1, 0), 5), about((1, 0, 0), -90)])
    joints = ((TANK, "turret"), (TANK, "mast"), (OTHER, "barrel"))
    poser.table.turn(np.array([poser.rig(handle).joint_row(bone) for handle, bone in joints]), turns.T)
    assert poser.locate(TANK, "muzzle").position == approx((4, 2, 1))
    assert poser.locate(OTHER, "muzzle").position == approx((0, 5, 2))


@pytest.mark.parametrize(
    ("ending", "expected"),
    [(Ending.ONCE, [1, 2, 3, 0, 0]), (Ending.HOLD, [1, 2, 3, 3, 3]), (Ending.LOOP, [1, 2, 1, 2, 1])],
)
def test_an_animation_ends_in_its_own_way_and_stops_at_rest(ending, expected):
    poser = fleet(open=lift({0: 1, 2: 3}, ending))
    poser.play(TANK, "OPEN")
    assert heights(poser, 5) == approx(expected)
    assert moved(poser) == ([(TANK, "hatch")] if ending is Ending.LOOP else [])
    poser.stop(TANK, "Open")
    assert heights(poser, 2) == [0, 0]


@pytest.mark.parametrize(("ending", "expected"), [(Ending.LOOP, 2), (Ending.ONCE, 0), (Ending.HOLD, 0)])
def test_playing_again_restarts_all_but_a_loop(ending, expected):
    poser = fleet(open=lift({0: 0, 9: 9}, ending))
    poser.play(TANK, "open")
    heights(poser, 2)
    poser.play(TANK, "open")
    assert heights(poser, 1) == approx([expected])


@pytest.mark.parametrize(
    ("easing", "expected"),
    [
        (Easing.LINEAR, [0, 0, 8, 16, 8, 0]),
        (Easing.STEP, [0, 0, 0, 16, 16, 0]),
        (Easing.SMOOTH, [0, 0, 9, 16, 9, 0]),  # Midway, the weights are -1, 9, 9 and -1 sixteenths.
    ],
)
def test_easing_between_keyframes(easing, expected):
    poser = fleet(open=lift({1: 0, 3: 16, 5: 0}, easing=easing))
    poser.play(TANK, "open")
    assert heights(poser, 6) == approx(expected)


def test_animations_of_one_bone_add_up():
    poser = fleet(a=lift({0: 1}, Ending.HOLD), b=lift({0: 10}, Ending.LOOP), c=lift({0: 0, 9: 900}))
    for name in "abc":
        poser.play(TANK, name)
    assert heights(poser, 4) == approx([11, 111, 211, 311])
    poser.stop(TANK, "a")
    assert heights(poser, 1) == approx([410])
    poser.stop_all(TANK)
    assert heights(poser, 1) == [0]


def test_a_frozen_bone_keeps_its_pose_until_it_is_thawed():
    poser = fleet(open=lift({0: 0, 3: 3}, Ending.HOLD))
    poser.play(TANK, "open")
    heights(poser, 2)
    poser.freeze(TANK, "hatch", True)
    poser.turn(TANK, "hatch", about((1, 0, 0), 40))
    assert heights(poser, 6) == approx([1] * 6)
    assert poser.locate(TANK, "hatch").attitude == approx(UPRIGHT)
    poser.freeze(TANK, "hatch", False)
    assert heights(poser, 1) == approx([3])


def test_a_vehicle_that_is_added_again_starts_at_rest_with_new_handles():
    animations = {"open": lift({0: 1}, Ending.HOLD), "bob": lift({0: 1, 4: 2}, Ending.LOOP)}
    poser = fleet(**animations)
    poser.play(TANK, "open")
    poser.play(TANK, "bob")
    heights(poser, 3)
    poser.turn(TANK, "turret", about((0, 1, 0), 90))
    poser.add(TANK, skeleton(**animations), count(500).__next__)
    assert moved(poser) == []
    assert [joint.handle for joint in poser.joints(TANK)] == [500, 501, 502]
    assert poser.locate(TANK, "muzzle").position == approx((0, 2, 5))


def test_a_removed_vehicle_sends_nothing():
    poser = fleet(bob=lift({0: 1, 4: 2}, Ending.LOOP))
    poser.play(TANK, "bob")
    poser.step()
    poser.turn(TANK, "turret", about((0, 1, 0), 90))
    poser.remove(TANK)
    assert len(poser.step()) == 0


def euler(degrees):
    x, y, z = (Quaternion(axis=axis, degrees=angle) for axis, angle in zip(np.eye(3), degrees, strict=True))
    return z * y * x


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.integers(0, 2**32))
def test_any_tree_agrees_with_a_walk_down_it_in_pyquaternion(seed):
    random = np.random.default_rng(seed)
    bones, rates, shifts = {"0": Bone("0", None, (0, 0, 0))}, {}, {}
    for name in "1234567":
        parent, rest = bones[random.choice(list(bones))], tuple(random.uniform(-180, 180, 3))
        axes = tuple((Quaternion(parent.rotation) * euler(rest)).elements)
        bones[name] = Bone(name, parent.name, tuple(random.uniform(-3, 3, 3)), axes, rest)
        if random.random() < 0.5:
            rates[name], shifts[name] = random.uniform(-100, 100, 3), random.uniform(-1, 1, 3)
    tracks = {
        name: Track(*(keyframes({0: (0, 0, 0), 9: tuple(9 * rate[name])}) for rate in (rates, shifts)))
        for name in rates
    }
    driven = [name for name in "1234567" if random.random() < 0.5]
    model = Model(bones, (), (0, 0, 0), (1, 1, 1), {"all": Animation(9, Ending.LOOP, tracks)})
    poser, handles = Poser(), count(100)
    for handle in (OTHER, TANK):
        poser.add(handle, Skeleton.of(model, driven, ()), handles.__next__)
    poser.play(TANK, "all")
    told = {joint.handle: (joint.pose.position, joint.pose.attitude) for joint in poser.joints(TANK)}
    turns = dict.fromkeys(bones, Quaternion())

    for tick in range(3):
        for name in driven:
            if random.random() < 0.5:
                turns[name] = Quaternion(random.normal(size=4)).normalised
                poser.turn(TANK, name, tuple(turns[name].elements))
        told |= {pose["handle"]: (pose["position"], pose["attitude"]) for pose in poser.step()}
        now = {"0": (np.zeros(3), Quaternion())}
        for name, bone in list(bones.items())[1:]:
            parent, (origin, axes), rest = bones[bone.parent], now[bone.parent], euler(bone.rest_degrees)
            arm = Quaternion(parent.rotation).inverse.rotate(np.subtract(bone.position, parent.position))
            turned = axes * rest * turns[name] * rest.inverse
            place = origin + axes.rotate(arm) + turned.rotate(tick * shifts.get(name, np.zeros(3)))
            now[name] = place, turned * euler(bone.rest_degrees + tick * rates.get(name, np.zeros(3)))
            found = poser.locate(TANK, name)
            assert found.position == approx(place, abs=1e-6)
            assert abs(np.dot(found.attitude, now[name][1].elements)) == approx(1)
        for joint in poser.joints(TANK):
            position, attitude = told[joint.handle]
            drawn = position + Quaternion(np.float64(attitude)).rotate(np.array(bones[joint.bone].position))
            assert drawn == approx(now[joint.bone][0], abs=1e-4)
