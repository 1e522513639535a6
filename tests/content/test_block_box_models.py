import numpy as np
import pytest

from vehicleframework.content.model import Animation, Ending, Keyframe, Track
from vehicleframework.content.models import read_model
from vehicleframework.content.models.shapes import corners_of


def box_model(plugin_folder, text):
    return read_model(plugin_folder.write("models/m.yml", text).path / "models/m.yml")


def test_a_box_turns_about_its_centre(plugin_folder):
    model, _ = box_model(
        plugin_folder, "boxes: [{block: stone, from: [0, 0, 0], to: [2, 1, 4], rotation: [0, 90, 0]}]"
    )
    assert (model.low, model.high) == (pytest.approx((-1, 0, 1)), pytest.approx((3, 1, 3)))
    assert model.boxes[0].corner == pytest.approx((-1, 0, 3))


def test_a_mirrored_box_is_the_reflection_of_the_first(plugin_folder):
    box = "{block: stone, from: [3, 0, 0], to: [1, 1, 4], rotation: [10, 20, 30], mirror: true}"
    left, right = map(corners_of, box_model(plugin_folder, f"boxes: [{box}]")[0].boxes)
    assert np.array(sorted((left * (-1, 1, 1)).tolist())) == pytest.approx(np.array(sorted(right.tolist())))


def test_bones_hang_from_the_first_and_the_body_can_be_stated(plugin_folder):
    model, faults = box_model(
        plugin_folder,
        """\
        bones: {Hull: [0, 0, 0], 1: [0, 1, 0], gun: {at: [0, 2, 1], parent: 1}}
        body: {from: [1, 1, 1], to: [-1, 0, -1]}
        boxes: [{block: "oak_log[axis=z]", from: [0, 0, 0], to: [5, 5, 5]}]
        """,
    )
    assert [(bone.name, bone.parent) for bone in model.bones.values()] == [
        ("hull", None),
        ("1", "hull"),
        ("gun", "1"),
    ]
    assert (model.low, model.high, model.boxes[0].bone, faults) == ((-1, 0, -1), (1, 1, 1), "hull", ())


CUBE = "{block: stone, from: [0, 0, 0], to: [1, 1, 1]}"


@pytest.mark.parametrize(
    ("text", "key", "says"),
    [
        (f"boxes: [{CUBE.replace('1, 1, 1', '1, 1')}]", "boxes.to", "three numbers"),
        (f"boxes: [{CUBE.replace('1, 1, 1', '1, 0, 1')}]", "boxes.to", "flat"),
        (f"boxes: [{CUBE.replace('stone', 'stone, bone: lid')}]", "boxes.bone", 'no bone "lid"'),
        (f"boxes: [{', '.join([CUBE] * 257)}]", "boxes", "256"),
        (f"boxes: [{CUBE}]\nbones: {{a: {{at: [0, 0, 0], parent: a}}}}", "bones.a.parent", "above this one"),
    ],
    ids=["short point", "flat box", "unknown bone", "too many", "own parent"],
)
def test_a_faulty_model_is_explained(plugin_folder, text, key, says):
    model, (fault,) = box_model(plugin_folder, text)
    assert (model, fault.key) == (None, key)
    assert says in fault.message


def test_a_bone_turns_with_its_parent(plugin_folder):
    bones = "{a: [0, 0, 0], b: {at: [0, 1, 0], rotation: [0, 90, 0]}, c: {at: [1, 1, 0], parent: b}}"
    model, _ = box_model(plugin_folder, f"boxes: [{CUBE}]\nbones: {bones}")
    assert model.bones["c"].rotation == pytest.approx((0.5**0.5, 0, 0.5**0.5, 0))
    assert model.bones["c"].position == (1, 1, 0)


def animated(plugin_folder, animation):
    text = f"boxes: [{CUBE}]\nbones: {{body: [0, 0, 0], fan: [0, 1, 0]}}\nanimations:\n  Spin: {animation}"
    return box_model(plugin_folder, text)


@pytest.mark.parametrize(
    ("flag", "ending"), [("", Ending.ONCE), ("loop: true,", Ending.LOOP), ("hold: true,", Ending.HOLD)]
)
def test_an_animation_lasts_until_its_last_keyframe(plugin_folder, flag, ending):
    channels = "{rotation: {6: [0, 0, 720], 0: [0, 0, 0]}, position: {2: [0, 1, 0]}}"
    model, faults = animated(plugin_folder, f"{{{flag} bones: {{Fan: {channels}}}}}")
    track = Track((Keyframe(0, (0, 0, 0)), Keyframe(6, (0, 0, 720))), (Keyframe(2, (0, 1, 0)),))
    assert (model.animations, faults) == ({"spin": Animation(6, ending, {"fan": track})}, ())


@pytest.mark.parametrize(
    ("animation", "severity", "key", "says"),
    [
        ("{bones: {fam: {}}}", "error", "bones.fam", 'did you mean "fan"'),
        ("{bones: {body: {}}}", "warning", "bones.body", "no animation moves"),
        ("{loop: true, hold: true, bones: {fan: {}}}", "error", "hold", "keep"),
        ("{bones: {fan: {rotation: [0, 0, 90]}}}", "error", "bones.fan.rotation", "for each tick"),
        ("{bones: {fan: {rotation: {0.5: [0, 0, 9]}}}}", "error", "bones.fan.rotation", "whole number"),
        ("{bones: {fan: {rotation: {6001: [0, 0, 9]}}}}", "error", "bones.fan.rotation", "6,000"),
        ("{bones: {fan: {position: {1: [0, 0, 9], 01: [0, 0, 0]}}}}", "error", "bones.fan.position", "two"),
        ("{bones: {fan: {position: {1: [0, 9]}}}}", "error", "bones.fan.position.1", "three numbers"),
        ("{bones: {fan: {rotation: {0: [0, 0, 0], 1: [0, 0, 200]}}}}", "warning", "bones.fan", "slow it"),
    ],
)
def test_a_faulty_animation_is_explained(plugin_folder, animation, severity, key, says):
    _, (fault,) = animated(plugin_folder, animation)
    assert (fault.severity, fault.line, fault.key) == (severity, 4, f"animations.Spin.{key}")
    assert says in fault.message


def test_animations_have_a_limit_in_all(plugin_folder):
    copies = "".join(f"\n  a{number}: *long" for number in range(33))
    model, (fault,) = animated(plugin_folder, "&long {bones: {fan: {position: {6000: [0, 1, 0]}}}}" + copies)
    assert (model, fault.key) == (None, "animations")
    assert "200,000 frames" in fault.message


def test_a_seat_that_the_model_lacks_is_put_on_its_roof(plugin_folder):
    fault = plugin_folder.write_cart(swap=("(driver)", "(Drivr)")).fault()
    assert (fault.severity, fault.line) == ("warning", 11)
    catalog = plugin_folder.catalog
    assert catalog.model_of(catalog.vehicles["cart"]).bones["drivr"].position == (0, 1, 0)


def test_a_skin_has_its_own_model_or_else_the_default_one(plugin_folder):
    plugin_folder.write(
        "models/tall.yml", plugin_folder.read("models/cart.yml").replace("[1, 1, 1]", "[1, 3, 1]")
    )
    plugin_folder.write_cart(
        swap=("  skins:\n", "  skins:\n    Tall: {model: tall}\n    lost: {model: lost}\n")
    )
    assert plugin_folder.fault().key == "skins.lost.model"
    catalog = plugin_folder.catalog
    heights = [
        catalog.model_of(catalog.vehicles["cart"], skin).high[1] for skin in ("TALL", "lost", "odd", None)
    ]
    assert heights == [3, 1, 1, 1]
