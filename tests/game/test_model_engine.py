"""Whole vehicles under a ModelEngine that knows only what it is told."""

import json
import shutil

import numpy as np
import pytest
from pyquaternion import Quaternion
from pytest import approx

from game.yard import SKIN_TOOL, among
from posing.test_engine_models import Engine
from vehicleframework.content.bone_axes import BoneAxes
from vehicleframework.content.scripts import DeathKind
from vehicleframework.game.harm import deaths
from vehicleframework.protocol.model_engine import AnimateModel, ModelAttached


def group(name, origin, *children):
    """The origin is in blocks, in the vehicle frame."""
    x, y, z = origin
    return {"name": name, "origin": [-16 * x, 16 * y, -16 * z], "children": list(children)}


def blockbench(*groups):
    cube = {"uuid": "cube", "from": [-16, 0, -16], "to": [16, 16, 16]}
    return json.dumps({"meta": {"format_version": "4.10"}, "elements": [cube], "outliner": list(groups)})


EXITS = [
    group(f"exit{number}", (x, 1.5, 2), group(f"exit_align{number}", (x, 1.5, 3)))
    for number, x in ((1, 0.25), (2, -0.25))
]
TURRET = group(
    "aa_turret_body",
    (0, 0.5, 0.25),
    "cube",
    group("aa_turret_gunner", (0.5, 1, -1)),
    group("gun", (0, 1.5, 0.5), *EXITS),
)
CREW = [group(name, (0, 1, z)) for name, z in (("driver", 1), ("mate", 0), ("bench", -1), ("nose", 2))]


class Figure(Engine):
    """Answers the vehicle's last `Show`, with handles that no other figure has."""

    def __init__(self, world, vehicle, animations=None):
        self.world, self.show = world, world.shim.bodies[vehicle.uuid]
        model = world.engine.game.fleet.get(vehicle.uuid).blueprint.model
        super().__init__(model, self.show.model.bones, BoneAxes())
        self.handles = {name: -world.engine.game.fleet.new_handle() for name in self.handles}
        world.shim.events.append(ModelAttached(vehicle.uuid, self.attached().bones, animations or {}))

    def watch(self, ticks):
        for _ in range(ticks):
            self.world.tick()
            self.take(self.world.output.poses)


@pytest.mark.parametrize("outline", [TURRET, group("base", (0, 0, 0), TURRET)], ids=["top", "on a base"])
def test_an_emplacement_that_turns_its_rotator_carries_its_muzzle_and_its_gunner(
    world, folder, corpus, alex, outline
):
    for name in ("vehicles/aa_turret.yml", "templates/weapons/aa_turret.yml", "ammunition/bullet.yml"):
        shutil.copyfile(corpus / "vehicleframework" / name, folder / name)
    (folder / "models/aa_turret.bbmodel").write_text(blockbench(outline), encoding="utf-8")
    alex.type("/vf reload")
    turret = world.spawn("aa_turret", yaw=40)
    alex.board(turret)
    figure = Figure(world, turret)
    for key in "A", "W":
        alex.press(key)
        figure.watch(15)
    alex.press()
    figure.watch(3)

    body, poser = Quaternion(figure.show.pose.attitude), world.engine.game.poser
    muzzle = poser.locate(figure.show.handle, "exit1").position
    assert abs(muzzle[0] - 0.25) > 0.1
    assert muzzle[1] > 1.6
    assert figure.place_of("exit1") == approx(body.rotate(muzzle), abs=1e-3)
    (joint,) = (each for each in figure.show.joints if "aa_turret_gunner" in each.seats)
    pose = world.shim.poses[joint.handle]
    seat = np.add(pose.position, Quaternion(pose.attitude).rotate((0.5, 1, -1)))
    assert figure.place_of("aa_turret_gunner") == approx(body.rotate(seat), abs=1e-3)


@pytest.fixture
def wagon(yard, folder):
    for name, height in (("red", 0), ("blue", 0.5)):
        outline = group("body", (0, height, 0.5), "cube", *CREW)
        (folder / f"models/{name}.bbmodel").write_text(blockbench(outline), encoding="utf-8")
    skins = {"plain": {"model": "red"}, "blue": {"name": "Blue", "model": "blue"}}
    return yard.build(yaw=90, skins=skins, states={"ground": {"animations": {"explode": ["burst"]}}})


def test_a_wreck_gets_a_new_model_which_is_posed_and_plays_its_death_once(wagon, yard, world):
    first = Figure(world, wagon, {"burst": "ONCE"})
    first.watch(2)
    game, orders = world.engine.game, yard.record()
    game.clock.after(1, lambda: deaths.die(game, game.fleet.get(wagon.uuid), DeathKind.EXPLODE))
    world.tick(2)
    second = Figure(world, wagon, {"burst": "ONCE"})
    second.watch(8)
    assert second.show is not first.show
    assert among(orders, AnimateModel) == [AnimateModel(wagon.uuid, "burst", True)]
    assert second.place_of("nose") == approx((-2, 1, 0), abs=1e-3)
    assert second.animators.keys().isdisjoint(first.handles.values())


def test_a_new_skin_is_a_new_model_which_is_posed_on_its_own_pivots(wagon, alex, world):
    first = Figure(world, wagon)
    first.watch(2)
    alex.wield(SKIN_TOOL).click(wagon).choose("Blue")
    second = Figure(world, wagon)
    second.watch(3)
    assert (first.show.model.names, second.show.model.names) == (("red",), ("blue",))
    assert second.place_of("nose") == approx((-2, 1, 0), abs=1e-3)
    assert second.animators.keys().isdisjoint(first.handles.values())
