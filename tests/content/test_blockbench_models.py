import json
import math

import numpy as np
import pytest
from pyquaternion import Quaternion

from vehicleframework.content.models import read_model
from vehicleframework.content.models.shapes import bounds, corners_of

ELEMENTS = [
    {"uuid": "cube", "from": [-8, 0, -32], "to": [16, 16, 16]},
    {"uuid": "probe", "type": "locator", "name": "Probe", "position": [0, 16, -32]},
    {"uuid": "box", "from": [-4, 0, -4], "to": [4, 24, 4]},
]
GROUPS = [
    {"uuid": "a", "name": "body", "origin": [0, 0, 0]},
    {"uuid": "b", "name": "p_Driver", "origin": [8, 16, -16], "rotation": [0, 90, 0]},
]


def project(version="4.10", hitbox=False):
    body, seat = GROUPS if version < "5" else ({"uuid": group["uuid"]} for group in GROUPS)
    outliner = [{**body, "children": ["cube", {**seat, "children": ["probe"]}]}]
    outliner += [{"name": "hitbox", "children": ["box"]}] if hitbox else []
    document = {"meta": {"format_version": version}, "elements": ELEMENTS, "outliner": outliner}
    return json.dumps(document | ({"groups": GROUPS} if version >= "5" else {}))


def blockbench_model(plugin_folder, content):
    return read_model(plugin_folder.write("m.bbmodel", content).path / "m.bbmodel")


@pytest.mark.parametrize("version", ["4.10", "5.0"])
def test_bones_and_bounds_arrive_in_the_vehicle_frame(plugin_folder, version):
    model, faults = blockbench_model(plugin_folder, project(version))
    assert faults == ()
    assert (model.bones["driver"].parent, model.bones["driver"].position) == ("body", (-0.5, 1, 1))
    # The probe is one block ahead of the seat and half a block to its left, and the seat is turned left.
    assert model.bones["probe"].position == pytest.approx((0.5, 1, 0.5))
    assert Quaternion(model.bones["driver"].rotation).rotate([0, 0, 1]) == pytest.approx([1, 0, 0], abs=1e-9)
    assert (model.low, model.high) == ((-1, 0, -1), (0.5, 1, 2))


def test_a_hitbox_sets_the_bounds_and_is_not_drawn(plugin_folder):
    model, _ = blockbench_model(plugin_folder, project(hitbox=True))
    assert (model.low, model.high) == ((-0.25, 0, -0.25), (0.25, 1.5, 0.25))
    assert bounds(map(corners_of, model.boxes)) == ((-1, 0, -1), (0.5, 1, 2))


def test_a_seat_keeps_a_name_that_another_bone_shares(plugin_folder):
    model, _ = blockbench_model(plugin_folder, project().replace('"body"', '"driver"'))
    assert (model.bones["driver"].parent, model.bones["driver"].position) == ("driver#2", (-0.5, 1, 1))


def test_a_model_is_found_among_model_engines_blueprints(plugin_folder):
    (plugin_folder.path / "models/cart.yml").unlink()
    plugin_folder.write("../ModelEngine/blueprints/cars/Cart.bbmodel", project())
    plugin_folder.write("../ModelEngine/blueprints/dragon.bbmodel", "not ours to check")
    cart = plugin_folder.cart()
    assert plugin_folder.catalog.model_of(cart).bones["driver"].position == (-0.5, 1, 1)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("<lz>abc", "compressed"),
        (project()[:-5], "not valid JSON"),
        (project("3.6"), "not 4.x or 5.x"),
        (project().replace("-32", "NaN", 1), "finite"),
        (project().replace("-32", "-9000", 1), "256 blocks"),
        (project().replace("body", "caf\xe9").encode("cp1252"), "encoding"),
        ("[" * 100_000, "nests too deeply"),
        ('{"meta": {"format_version": "4.0"}}', "no cube"),
    ],
    ids=["compressed", "cut short", "old", "nan", "huge", "encoding", "deep", "empty"],
)
def test_a_faulty_project_is_explained(plugin_folder, content, says):
    model, (fault,) = blockbench_model(plugin_folder, content)
    assert model is None
    assert says in fault.message


def euler_matrix(degrees):
    (cx, sx), (cy, sy), (cz, sz) = ((math.cos(a), math.sin(a)) for a in np.radians(degrees))
    return (
        np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
        @ np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
        @ np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    )


def poses_by_matrices(nodes, groups, origin, position, matrix):
    for node in (node for node in nodes if isinstance(node, dict)):
        group = groups.get(node["uuid"], node)
        own_position = position + matrix @ np.subtract(group["origin"], origin)
        own_matrix = matrix @ euler_matrix(group.get("rotation", (0, 0, 0)))
        yield own_position, own_matrix
        yield from poses_by_matrices(node["children"], groups, group["origin"], own_position, own_matrix)


@pytest.mark.parametrize(
    "name", ["biplane", "correct_y_axis_rotation_test", "cube", "rotary_cannon", "steve", "tunnel_digger"]
)
def test_real_models_agree_with_plain_matrices(corpus, name):
    path = corpus / f"bbmodel/{name}.bbmodel"
    document = json.loads(path.read_bytes())
    groups = {group["uuid"]: group for group in document.get("groups", [])}
    expected = poses_by_matrices(document["outliner"], groups, np.zeros(3), np.zeros(3), np.eye(3))
    half_turn = euler_matrix((0, 180, 0))
    for bone, (position, matrix) in zip(read_model(path)[0].bones.values(), expected, strict=True):
        assert bone.position == pytest.approx(half_turn @ position / 16, abs=1e-6)
        assert Quaternion(bone.rotation).rotation_matrix == pytest.approx(
            half_turn @ matrix @ half_turn, abs=1e-6
        )
