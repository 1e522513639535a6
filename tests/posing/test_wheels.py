import math
from itertools import count

import numpy as np
import pytest
from pyquaternion import Quaternion
from pytest import approx

from vehicleframework.content.model import Bone, Model, Wheel
from vehicleframework.content.models import read_model
from vehicleframework.game.posing import Poser, Skeleton
from vehicleframework.protocol.frames import POSE

CAR = 1
BONES = (Bone("body", None, (0, 0, 0)), Bone("front", "body", (0, 0.5, 2)), Bone("back", "body", (0, 0.5, 0)))
WHEELS = {"front": Wheel(0.5, 30), "back": Wheel(0.5)}


@pytest.fixture
def poser():
    model = Model({bone.name: bone for bone in BONES}, (), (0, 0, 0), (1, 1, 1), wheels=WHEELS)
    poser = Poser()
    poser.add(CAR, Skeleton.of(model, (), ()), count(10).__next__)
    return poser


def drive(poser, path):
    for x, z, heading in path:
        attitude = Quaternion(axis=(0, 1, 0), radians=heading).elements
        poser.step(np.array([(CAR, (x, 64, z), attitude)], POSE))


def steering_degrees(poser, bone):
    x, _, z = Quaternion(poser.turn_of(CAR, bone)).rotate((1, 0, 0))
    return math.degrees(math.atan2(-z, x))


@pytest.mark.parametrize("way", [1, -1])
def test_the_top_of_a_wheel_goes_the_way_that_the_car_does(poser, way):
    drive(poser, [(way * x, 0, math.pi / 2) for x in np.linspace(0, math.pi / 4, 6)])
    assert poser.carry(CAR, "back", (0, 1, 0)) == approx((0, 0.5, way * 0.5), abs=1e-5)


@pytest.mark.parametrize(
    ("radius", "way", "degrees"), [(8, 1, 14.04), (-8, 1, -14.04), (8, -1, 14.04), (2, 1, 30)]
)
def test_the_front_wheels_point_along_the_curve_as_far_as_their_lock(poser, radius, way, degrees):
    headings = way * np.arange(10) * 0.1 / radius
    drive(poser, [(radius * (1 - math.cos(angle)), radius * math.sin(angle), angle) for angle in headings])
    assert steering_degrees(poser, "front") == approx(degrees, abs=0.05)
    assert steering_degrees(poser, "back") == approx(0)


def test_wheels_are_still_while_parked_or_aloft(poser):
    drive(poser, [(0, 0, 0), (0, 0.2, 0)])
    rolled = poser.turn_of(CAR, "back")
    assert not len(poser.step())
    poser.wheels.lift(CAR, aloft=True)
    drive(poser, [(0, 0.4, 0)])
    assert poser.turn_of(CAR, "back") == rolled != (1, 0, 0, 0)


def test_the_body_cannot_be_a_wheel(tmp_path):
    (path := tmp_path / "cart.yml").write_text(
        "bones: {body: {at: [0, 0, 0], wheel: {radius: 1}}}\n"
        "boxes: [{block: stone, from: [0, 0, 0], to: [1, 1, 1]}]"
    )
    model, (error,) = read_model(path)
    assert model is None
    assert "cannot be a wheel" in str(error)
