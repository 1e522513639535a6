import math

import numpy as np
import pytest
from pyquaternion import Quaternion
from pytest import approx

from physics.gunnery.firing_range import attitude, box, land, person, solids
from vehicleframework.content.model import Bone, Model
from vehicleframework.content.weapons import Weapon
from vehicleframework.geometry.types import UPRIGHT
from vehicleframework.physics.gunnery.mount import Angles, Mount
from vehicleframework.physics.gunnery.scene import Scene
from vehicleframework.physics.gunnery.turrets import Turret, Turrets

HULL = (0, 64, 0)
AXES = {"x": (1, 0, 0), "y": (0, 1, 0), "z": (0, 0, 1)}
ACROSS = {"x": UPRIGHT, "y": (0.5**0.5, 0, 0, 0.5**0.5), "z": (0.5**0.5, 0, -(0.5**0.5), 0)}
"""Rest rotations that lay each axis across the hull."""
LIMITS = {"x": "pitch", "y": "yaw", "z": "roll"}
SKY = land(low=(0, 0, 0), high=(0, 0, 0))


def model(head=UPRIGHT, body=UPRIGHT, pivot=(0, 2, 0), muzzle=(0, 2, 2), along=(0, 0, 1), head_parent="body"):
    bones = (
        Bone("body", None, (0, 1, 0), body),
        Bone("head", head_parent, tuple(pivot), head),
        Bone("exit", "head", tuple(muzzle)),
        Bone("align", "exit", tuple(np.add(muzzle, along))),
        Bone("coaxial", "body", (1, 1, 1)),
        Bone("coaxial_align", "coaxial", (1, 1, 2)),
    )
    return Model({bone.name: bone for bone in bones}, (), (-1, 0, -2), (1, 2, 2))


def mount(shape=None, **keys):
    written = {"body_bone": "body", "head_bone": "head", "bones": ["exit.align"], "aim_mode": "cursor"} | keys
    return Mount.of(Weapon.model_validate(written), shape or model())


def drawn(shape, turns, name):
    """Where a renderer puts a bone: each ancestor turns it about that ancestor's own rest axes."""
    point, bone = np.array(shape.bones[name].position, float), shape.bones[name]
    while bone:
        rest = Quaternion(bone.rotation)
        turn = rest * Quaternion(turns.get(bone.name, UPRIGHT)) * rest.inverse
        point = bone.position + turn.rotate(point - bone.position)
        bone = shape.bones.get(bone.parent)
    return point


def drawn_barrel(shape, turns, hull):
    base, align = (Quaternion(hull).rotate(drawn(shape, turns, name)) for name in ("exit", "align"))
    return base + HULL, (align - base) / np.linalg.norm(align - base)


def degrees_between(first, second):
    return math.degrees(math.atan2(np.linalg.norm(np.cross(first, second)), np.dot(first, second)))


class Gun:
    def __init__(self, mounted, scene=None, angles=(0, 0)):
        self.mount, self.turrets = mounted, Turrets(Turret)
        self.scene = scene or Scene(SKY, solids(box(1, HULL)))
        self.turrets.add("gun", 1, mounted, Angles(*np.radians(angles)))

    def run(self, ticks):
        """The angles after each tick, in degrees."""
        return np.array([(self.turrets.step(self.scene), self.degrees)[1] for _ in range(ticks)])

    def aim(self, left_deg, up_deg=0, ticks=120):
        left, up = math.radians(left_deg), math.radians(up_deg)
        way = np.array((math.sin(left) * math.cos(up), math.sin(up), math.cos(left) * math.cos(up)))
        self.turrets.aim_at("gun", tuple(50 * way + (0, 66, 0)))
        return self.run(ticks)

    @property
    def degrees(self):
        return np.degrees(self.turrets.angles("gun"))

    def muzzle(self, shot=0):
        return self.mount.muzzle(shot, self.turrets.angles("gun"), HULL, UPRIGHT)


def test_at_any_attitude_the_barrel_settles_on_a_target_within_its_limits():
    random, turrets, cases = np.random.default_rng(5), Turrets(Turret), []
    for number in range(60):
        axis, skew = "xyz"[number % 3], number % 4 == 0
        tilt = Quaternion(attitude(random)) if number % 5 == 0 else Quaternion()
        pivot = random.uniform(-0.7, 0.7, 3) + np.array((0, 2, 0))
        shape = model(
            tuple(tilt * Quaternion(ACROSS[axis])),
            tuple(tilt),
            pivot,
            pivot + tilt.rotate(random.uniform((-0.6, -0.4, 0), (0.6, 0.4, 3))),
            tilt.rotate((skew * random.uniform(-0.2, 0.2), random.uniform(-0.3, 0.3), 1)),
        )
        yaw, head = np.sort(random.uniform(-170, 170, 2)), np.sort(random.uniform(-120, 120, 2))
        limits = {"min_yaw": yaw[0], "max_yaw": yaw[1]} if number % 2 else {}
        if axis == "y":
            head = yaw
        else:
            limits |= {f"min_{LIMITS[axis]}": head[0], f"max_{LIMITS[axis]}": head[1]}
        reachable = {
            "body": Quaternion(axis=AXES["y"], degrees=random.uniform(*yaw)),
            "head": Quaternion(axis=AXES[axis], degrees=random.uniform(*head)),
        }
        hull = attitude(random)
        muzzle, along = drawn_barrel(shape, reachable, hull)
        target = muzzle + along * random.choice((2, 10, 200))
        mounted = mount(shape, head_axis=axis, rotation_limits={k: str(v) for k, v in limits.items()})
        turrets.add(number, number, mounted)
        turrets.aim_at(number, tuple(target))
        cases.append((shape, mounted, hull, target))
    scene = Scene(SKY, solids(*(box(number, HULL, attitude=case[2]) for number, case in enumerate(cases))))
    for _ in range(150):
        turrets.step(scene)
    assert not len(turrets.step(scene))
    for number, (shape, mounted, hull, target) in enumerate(cases):
        muzzle, along = drawn_barrel(shape, mounted.turns(turrets.angles(number)), hull)
        assert degrees_between(along, target - muzzle) < 1, number
        shot = mounted.muzzle(0, turrets.angles(number), HULL, hull)
        assert (shot.position, shot.direction) == (approx(muzzle), approx(along))


def test_the_cursor_slews_at_the_stated_rate_and_never_overshoots():
    yaws = Gun(mount()).aim(20)[:, 0]
    assert yaws[0] == approx(5.73 * 0.5 * (1 - math.exp(-20 / 14)), rel=1e-3)
    assert (np.diff(yaws) >= 0).all()
    assert yaws[-1] == approx(20)


def test_a_resting_turret_ignores_a_tremor_but_follows_a_small_move():
    gun = Gun(mount())
    gun.aim(20)
    assert gun.aim(20.5, ticks=5)[-1, 0] == approx(20)
    assert gun.aim(23, ticks=30)[-1, 0] == approx(23)


def test_damage_slows_both_modes():
    for mode in ("cursor", "manual"):
        whole, hurt = Gun(mount(aim_mode=mode)), Gun(mount(aim_mode=mode))
        hurt.turrets.set_health("gun", 0.25)
        for gun in (whole, hurt):
            gun.turrets.hold("gun", 1, 0)
            gun.aim(90, ticks=1)
        assert 0 < hurt.degrees[0] == approx(whole.degrees[0] / 4)


def test_the_barrel_stops_at_its_limits():
    limits = {"min_yaw": -30, "max_yaw": 30, "min_pitch": -20, "max_pitch": 5}
    assert Gun(mount(rotation_limits=limits)).aim(150, 10)[-1] == approx((30, -10))
    assert Gun(mount(rotation_limits=limits)).aim(-10, 60)[-1] == approx((-10, -20))
    manual = Gun(mount(rotation_limits=limits, aim_mode="manual"))
    manual.turrets.hold("gun", -1, 1)
    assert manual.run(40)[-1] == approx((-30, 5))


def test_yaw_goes_the_way_round_that_its_limits_allow():
    limited = Gun(mount(rotation_limits={"min_yaw": -170, "max_yaw": 170}), angles=(160, 0)).aim(
        -160, ticks=150
    )
    assert (limited[:, 0].max() < 160, limited[-1, 0]) == (True, approx(-160))
    free = Gun(mount(), angles=(160, 0)).aim(-160, ticks=50)
    assert (np.abs(free[:, 0]).min() > 159.9, free[-1, 0]) == (True, approx(-160))


def test_a_free_head_does_not_turn_over_backward():
    assert Gun(mount()).aim(170, 30)[-1] == approx((170, -30))


def test_held_keys_settle_at_the_rate_and_then_coast_to_a_stop():
    gun = Gun(mount(aim_mode="manual", turn_rate=0.2))
    gun.turrets.hold("gun", 1, 1)
    paces = np.diff(gun.run(80), axis=0)
    assert paces[-1] == approx((5.73 * 0.2, 5.73 * 0.2), rel=2e-3)
    assert paces[8, 0] / paces[-1, 0] == approx(1 - 1 / math.e, abs=0.02)
    gun.turrets.hold("gun", 0, 0)
    paces = np.diff(gun.run(120), axis=0)
    assert paces[20, 0] / paces[0, 0] == approx(1 / math.e, abs=0.02)
    assert not len(gun.turrets.step(gun.scene))


def test_keys_do_not_move_a_cursor_turret_nor_anything_a_fixed_one():
    for mounted in (mount(), mount(fixed=True, aim_mode="manual")):
        gun = Gun(mounted)
        gun.turrets.hold("gun", 1, 1)
        assert not gun.run(5).any()
    assert not Gun(mount(fixed=True)).aim(40, ticks=5).any()
    assert mount(fixed=True).turns(Angles()) == {}


def test_one_bone_may_be_both_body_and_head():
    gun = Gun(mount(body_bone="head"))
    assert gun.aim(70, 25)[-1] == approx((70, -25))
    _, along = drawn_barrel(model(), gun.mount.turns(gun.turrets.angles("gun")), UPRIGHT)
    assert along == approx(gun.muzzle().direction)


def test_an_upright_head_adds_its_yaw_to_the_bodys():
    gun = Gun(mount(head_axis="y", rotation_limits={"min_yaw": -30, "max_yaw": 30}))
    assert gun.aim(50)[-1] == approx((30, 20))


def test_a_mount_with_one_hinge_does_what_it_can():
    assert Gun(mount(head_bone="missing")).aim(40, 20)[-1] == approx((40, 0))
    assert Gun(mount(body_bone="missing")).aim(0, 20)[-1] == approx((0, -20))
    assert Gun(mount(head_axis="z")).aim(40, 20)[-1] == approx((40, 0))


def test_muzzles_take_turns_and_follow_only_the_hinges_that_carry_them():
    gun = Gun(mount(bones=["exit.align", "coaxial.coaxial_align"]), angles=(90, -90))
    assert gun.muzzle(0) == gun.muzzle(2) == (approx((0, 68, 0)), approx((0, 1, 0)))
    assert gun.muzzle(1) == (approx((1, 65, -1)), approx((1, 0, 0)))


def test_the_aim_vector_is_what_comes_to_bear():
    gun = Gun(
        mount(
            model(along=(0, 1, 1), muzzle=(0, 2, 0)), bones=["coaxial.coaxial_align"], aim_vector="exit.align"
        )
    )
    assert gun.aim(0)[-1] == approx((0, 45))


def test_a_weapon_whose_pair_is_missing_fires_forward_from_its_head():
    assert Gun(mount(bones=["no.such"]), angles=(90, 0)).muzzle() == (approx((0, 66, 0)), approx((1, 0, 0)))


@pytest.mark.parametrize(
    ("axis", "offset", "left_deg", "up_deg"),
    [
        ("x", {"body_yaw": 10, "head_pitch": 5, "head_roll": 40}, 20, 15),
        ("z", {"head_roll": -5, "head_pitch": 40}, 30, 25),
        ("y", {"head_yaw": -10}, 40, 20),
    ],
)
def test_an_offset_biases_minecrafts_yaw_and_pitch(axis, offset, left_deg, up_deg):
    gun = Gun(mount(model(ACROSS[axis]), head_axis=axis, aim_offset=offset))
    gun.aim(30, 20, ticks=60)
    x, y, z = gun.muzzle().direction
    assert np.degrees((math.atan2(x, z), math.asin(y))) == approx((left_deg, up_deg))


def test_an_offset_of_180_mends_a_backward_pair():
    gun = Gun(mount(model(along=(0, 0, -1)), aim_offset={"body_yaw": 180}))
    assert gun.aim(0, 30)[-1] == approx((0, -30))
    assert gun.muzzle().direction == approx((0, 0.5, 0.75**0.5))


@pytest.mark.parametrize(
    ("wall", "vehicles", "creatures", "z"),
    [
        ("air", [], [], 80),
        ("stone", [], [], 40),
        ("stone", [box(2, (0, 64, 32))], [], 30),
        ("stone", [box(2, (0, 64, 32))], [person(-1, (0, 64, 20))], 19.7),
        ("stone", [box(2, (0, 64, 52))], [], 40),
    ],
)
def test_the_cursor_finds_the_nearest_thing_but_its_own_vehicle_and_riders(wall, vehicles, creatures, z):
    terrain = land(((-5, 60, 40), (5, 70, 40), wall), low=(0, 4, 0), high=(0, 4, 3))
    rider = person(1, (0, 64, 1))
    gun = Gun(mount(), Scene(terrain, solids(box(1, HULL), *vehicles), solids(rider, *creatures)))
    gun.turrets.rows.seat[:, 0], gun.turrets.rows.eye_height = (0.1, 0.5, 0), 1
    gun.turrets.look("gun", (0, 0, 1))
    gun.run(1)
    assert gun.turrets.target("gun") == approx((0.1, 65.5, z))


def test_removing_a_turret_leaves_the_others_as_they_were():
    turrets, scene = Turrets(Turret), Scene(SKY, solids(box(1, HULL)))
    for number in range(3):
        turrets.add(number, 1, mount(aim_mode="manual"), Angles(number / 10, 0))
    turrets.hold(2, 1, 0)
    turrets.remove(0)
    assert (0 in turrets, turrets.angles(1), turrets.angles(2)) == (False, (0.1, 0), (0.2, 0))
    assert [turrets.keys[place] for place in turrets.step(scene)] == [2]


def test_a_turret_whose_hull_is_gone_holds_still():
    assert not Gun(mount(), Scene(SKY, solids(box(2, HULL)))).aim(40, ticks=3).any()
