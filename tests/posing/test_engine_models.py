from itertools import count

import numpy as np
import pytest
from pyquaternion import Quaternion
from pytest import approx

from vehicleframework.content.bone_axes import EVERY_BONE_AXES, FILE, BoneAxes, Turning, read_bone_axes
from vehicleframework.content.diagnostics import Report
from vehicleframework.content.model import Bone, Model
from vehicleframework.content.models import read_model
from vehicleframework.game.posing import Poser, Skeleton
from vehicleframework.geometry.types import UPRIGHT
from vehicleframework.protocol.frames import POSE
from vehicleframework.protocol.model_engine import AnimateModel, FreezeBone, ModelAttached, ModelBone
from vehicleframework.protocol.values import Pose

TANK = 1
ROLLED = Quaternion(axis=(0.2, 0.5, 1), degrees=70)
ENDINGS = {"spin": "LOOP", "recoil": "ONCE", "open": "HOLD"}


def matrix(position, rotation):
    whole = Quaternion(rotation).transformation_matrix
    whole[:3, 3] = position
    return whole


class Engine:
    """A ModelEngine with the given axes, in matrices. It has every bone of `model`."""

    def __init__(self, model, driven, axes):
        self.model, self.axes, self.animators = model, axes, {}
        self.flip = np.diag([1 if axes.x_is_left else -1, 1, 1 if axes.z_is_forward else -1, 1])
        tops = [bone.name for bone in model.bones.values() if bone.parent is None]
        self.handles = {name: -number for number, name in enumerate({*driven, *tops}, start=1)}

    def rest(self, name):
        bone = self.model.bones[name]
        parent = self.model.bones.get(bone.parent, Bone("", None, (0, 0, 0)))
        local = np.linalg.inv(matrix(parent.position, parent.rotation)) @ matrix(bone.position, bone.rotation)
        local = self.flip @ local @ self.flip
        return Pose(tuple(local[:3, 3]), tuple(Quaternion(matrix=local[:3, :3], atol=1e-5).elements))

    def attached(self):
        bones = self.model.bones.values()
        described = (ModelBone(b.name, b.parent, self.rest(b.name), self.handles.get(b.name)) for b in bones)
        return ModelAttached("tank", tuple(described), ENDINGS)

    def take(self, poses):
        self.animators |= {pose["handle"]: pose for pose in poses}

    def place_of(self, name):
        point = np.array([0, 0, 0, 1.0])
        for link in self.model.lineage(name):
            rest = self.rest(link)
            position, rotation = np.array(rest.position), Quaternion(rest.attitude)
            if link in self.handles:
                animator = self.animators[self.handles[link]]
                shift, turn = animator["position"], Quaternion(animator["attitude"].tolist())
                position, rotation = {
                    Turning.AFTER_REST: (position + shift, rotation * turn),
                    Turning.BEFORE_REST: (position + shift, turn * rotation),
                    Turning.INSTEAD_OF_REST: (shift, turn),
                }[self.axes.turning]
            point = matrix(position, rotation) @ point
        return (self.flip @ point)[:3]


def model_of(*bones):
    return Model({bone.name: bone for bone in bones}, (), (0, 0, 0), (1, 1, 1))


def poser_of(model, driven=()):
    poser = Poser()
    poser.add(TANK, Skeleton.of(model, driven, ()), count(10).__next__)
    return poser


def roll(poser):
    return poser.step(np.array([(TANK, (0, 64, 0), ROLLED.elements)], POSE))


@pytest.mark.parametrize("axes", EVERY_BONE_AXES, ids=str)
def test_bones_end_up_where_the_core_has_them_whatever_the_axes(axes):
    tilt, lean = tuple(Quaternion(axis=(1, 2, 3), degrees=35)), tuple(Quaternion(axis=(3, 0, 1), degrees=-50))
    model = model_of(
        Bone("hull", None, (0.5, 1, -1), lean),
        Bone("turret", "hull", (0.25, 2, 1), tilt),
        Bone("barrel", "turret", (0.5, 2.5, 2), lean),
        Bone("muzzle", "barrel", (0.5, 2.5, 5)),
        Bone("loose", None, (2, 1, 1), tilt),
        Bone("tip", "loose", (3, 1, 2)),
    )
    driven = ("turret", "barrel", "loose")
    poser, engine = poser_of(model, driven), Engine(model, driven, axes)
    poser.attach(TANK, engine.attached(), UPRIGHT)
    engine.take(poser.step())
    poser.models.use(axes)
    for number, bone in enumerate(driven):
        poser.turn(TANK, bone, tuple(Quaternion(axis=(number, 1, 0.5), degrees=40)))
    engine.take(roll(poser))
    for bone in model.bones:
        assert engine.place_of(bone) == approx(ROLLED.rotate(poser.locate(TANK, bone).position), abs=1e-4)
    assert not len(roll(poser))


def test_a_model_that_the_core_cannot_read_turns_on_its_own_pivots():
    stand_in = model_of(Bone("hull", None, (0, 0, 0)), Bone("turret", "hull", (0, 5, 5)))
    real = model_of(
        Bone("base", None, (0, 1, 1)),
        Bone("hull", "base", (0, 1, 0)),
        Bone("turret", "hull", (0, 2, 1)),
        Bone("muzzle", "turret", (0, 2, 4)),
    )
    poser, engine = poser_of(stand_in, ["turret"]), Engine(real, ["hull", "turret"], BoneAxes())
    poser.attach(TANK, engine.attached(), UPRIGHT)
    poser.turn(TANK, "turret", tuple(Quaternion(axis=(0, 1, 0), degrees=90)))
    engine.take(roll(poser))
    assert engine.place_of("muzzle") == approx(ROLLED.rotate((3, 2, 1)), abs=1e-4)


def test_a_blockbench_model_is_sought_in_model_engine_by_its_file_name(corpus):
    model, _ = read_model(corpus / "bbmodel/rotary_cannon.bbmodel")
    assert Skeleton.of(model, (), ()).engine_model.names == ("rotary_cannon",)


def test_a_new_model_takes_up_what_lasts():
    model = model_of(Bone("hull", None, (0, 0, 0)), Bone("fan", "hull", (0, 1, 0)))
    poser = poser_of(model)
    for name in ("Spin", "recoil", "open", "unknown"):
        poser.play(TANK, name)
    poser.freeze(TANK, "fan", True)
    for _ in range(20):
        poser.step()
    assert poser.models.take_orders() == []

    poser.attach(TANK, Engine(model, (), BoneAxes()).attached(), UPRIGHT)
    for _ in range(5):
        poser.step()
    started = [AnimateModel("tank", "spin", True), AnimateModel("tank", "open", True)]
    assert poser.models.take_orders() == [*started, FreezeBone("tank", "fan", True)]

    poser.play(TANK, "spin")
    poser.play(TANK, "recoil")
    poser.stop(TANK, "open")
    poser.freeze(TANK, "fan", False)
    changes = [AnimateModel("tank", "recoil", True), AnimateModel("tank", "open", False)]
    assert poser.models.take_orders() == [*changes, FreezeBone("tank", "fan", False)]


def test_a_spoilt_file_of_axes_gives_the_usual_ones_and_a_warning(tmp_path):
    (tmp_path / FILE).write_text('{"turning": "sideways"}')
    report = Report()
    assert read_bone_axes(tmp_path, report) == BoneAxes()
    assert "run /vf doctor" in str(report.diagnostics()[0])
