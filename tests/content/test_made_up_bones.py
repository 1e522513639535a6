import shutil

import numpy as np
import pytest
from pyquaternion import Quaternion
from pytest import approx

from vehicleframework.content.loader import load_content
from vehicleframework.game.vocabulary import VOCABULARY

BOXES = "boxes: [{block: stone, from: [-1, 0, -2], to: [1, 1, 2]}]\n"
GUN = """\
  weapons:
    gun: {{seat: driver, body-bone: mount, head-bone: head, bones: [exit.align], {more}}}
"""


def fitted(plugin_folder, more, bones=None):
    """On a model with these further bones, or else on the stand-in."""
    if bones is None:
        (plugin_folder.path / "models/cart.yml").unlink()
    else:
        plugin_folder.write(
            "models/cart.yml", f"{BOXES}bones: {{body: [0, 0, 0], driver: [0, 1, 0], {bones}}}"
        )
    catalog = plugin_folder.write_cart(more).load()
    return catalog.model_of(catalog.vehicles["cart"])


def direction(model, base, align):
    along = np.subtract(model.bones[align].position, model.bones[base].position)
    return along / np.linalg.norm(along)


def raised(model, head, axis, degrees, pair=("exit", "align")):
    """The barrel's direction once the head has turned about its own axis."""
    own_axis = Quaternion(model.bones[head].rotation).rotate(np.eye(3)["xyz".index(axis)])
    return Quaternion(axis=own_axis, degrees=degrees).rotate(direction(model, *pair))


@pytest.mark.parametrize(("axis", "angle"), [("x", "pitch"), ("y", "yaw"), ("z", "roll")])
@pytest.mark.parametrize(
    ("least", "most", "up"), [(-85, 0, -30), (-75, 15, -30), (-15, 75, 30), (-60, 60, -30)]
)
def test_the_larger_part_of_a_stand_ins_range_is_upward(plugin_folder, axis, angle, least, most, up):
    limits = f"head-axis: {axis}, rotation-limits: {{min-{angle}: {least}, max-{angle}: {most}}}"
    model = fitted(plugin_folder, GUN.format(more=limits))
    assert raised(model, "head", axis, up) == approx((0, 0.5, 0.75**0.5), abs=1e-9)


@pytest.mark.parametrize(("action", "up"), [("WEAPON_UP", 30), ("WEAPON_DOWN", -30)])
def test_w_raises_a_stand_in_whose_limits_leave_it_open(plugin_folder, action, up):
    model = fitted(plugin_folder, GUN.format(more=f"head-axis: z, keybinds: {{W: {action}}}"))
    assert raised(model, "head", "z", up) == approx((0, 0.5, 0.75**0.5), abs=1e-9)


def test_a_made_up_sight_points_backward_if_its_offset_says_so(plugin_folder):
    model = fitted(plugin_folder, GUN.format(more="aim-mode: cursor, aim-offset: {body-yaw: 180}"))
    assert direction(model, "exit", "align") == approx((0, 0, -1))
    assert model.bones["exit"].position[2] > model.bones["head"].position[2]


@pytest.mark.parametrize(
    ("more", "lines"), [("", [16]), (", aim-vector: exit.align", []), (", fixed: true", [])]
)
def test_a_cursor_that_falls_back_on_its_first_bones_draws_a_warning(plugin_folder, more, lines):
    fitted(plugin_folder, GUN.format(more="aim-mode: cursor" + more))
    warnings = plugin_folder.catalog.warnings
    assert [each.line for each in warnings if "add aim-vector: exit.align" in each.message] == lines


def test_every_turret_of_the_corpus_has_a_mount_that_carries_a_barrel(corpus, tmp_path):
    catalog = load_content(shutil.copytree(corpus / "vehicleframework", tmp_path / "plugin"), VOCABULARY)
    turrets = [
        (catalog.model_of(vehicle), weapon)
        for vehicle in catalog.vehicles.values()
        for weapon in vehicle.weapons.values()
        if not weapon.fixed
    ]
    assert len(turrets) == 8
    for model, weapon in turrets:
        assert {weapon.body_bone, weapon.head_bone} <= {box.bone for box in model.boxes}
        assert model.bones[weapon.head_bone].parent == weapon.body_bone
        assert all(weapon.head_bone in model.lineage(bone) for pair in weapon.bones for bone in pair)
        assert len({model.bones[pair.base].position for pair in weapon.bones}) == len(weapon.bones)
    assert "connector_rotator" in {box.bone for box in catalog.model_of(catalog.vehicles["horse_cart"]).boxes}


def test_a_gun_that_the_model_lacks_stands_on_its_roof_with_a_warning_for_each_bone(plugin_folder):
    model = fitted(plugin_folder, GUN.format(more=""), bones="")
    assert list(model.lineage("align")) == ["align", "exit", "head", "mount", "body"]
    assert model.bones["mount"].position[1] == 1
    assert [(fault.line, fault.key) for fault in plugin_folder.catalog.warnings] == [
        (16, f"weapons.gun.{key}") for key in ("body-bone", "head-bone", "bones", "bones")
    ]


def test_a_made_up_head_takes_the_models_own_muzzle_and_raises_it(plugin_folder):
    model = fitted(plugin_folder, GUN.format(more=""), "exit: [0, 2, -2], align: [0, 2, -3]")
    assert all("head" in model.lineage(bone) for bone in ("exit", "align"))
    assert raised(model, "head", "x", -30) == approx((0, 0.5, -(0.75**0.5)), abs=1e-9)
    assert len(model.boxes) == 1


def test_a_made_up_mount_goes_under_the_models_own_head(plugin_folder):
    model = fitted(
        plugin_folder, GUN.format(more=""), "head: [0, 2, 1], align: {at: [0, 2, 3], parent: head}"
    )
    assert list(model.lineage("exit")) == ["exit", "align", "head", "mount", "body"]
    assert model.bones["mount"].position == (0, 2, 1)
    assert direction(model, "exit", "align") == approx((0, 0, 1))


def test_fittings_are_made_up_where_they_belong(plugin_folder):
    more = """\
      vfx: [smoke]
    harness: {mount-bones: [near, far]}
  towing: {bone: hitch}
  utilities: {lights: {main: {vector: lamp.beam}}}
  custom-effects: {explode: ["particle(smoke;pipe.plume;1;1;1)"]}
"""
    model = fitted(plugin_folder, more, bones="")
    place = {name: bone.position for name, bone in model.bones.items()}
    assert (
        place["hitch"][2]
        < place["pipe"][2]
        == -2
        < place["smoke"][2]
        < 2
        == place["lamp"][2]
        < place["near"][2]
    )
    assert place["near"][0] == -place["far"][0] > 0
    assert (direction(model, "lamp", "beam")[2], direction(model, "pipe", "plume")[2]) == (1, -1)
    assert [fault.line for fault in plugin_folder.catalog.warnings] == [15, 16, 16, 17, 18, 18, 19, 19]


def test_the_rotator_and_what_is_above_it_are_the_body(plugin_folder):
    bones = "{base: [0, 0, 0], body: [0, 0, 0], driver: {at: [0, 1, 0], parent: body}}"
    cart = plugin_folder.write("models/cart.yml", f"{BOXES}bones: {bones}").cart()
    assert plugin_folder.catalog.model_of(cart).body_bones == {"base", "body"}
