import base64
import io
import json
from itertools import count, product

import numpy as np
import pytest
from PIL import Image
from pyquaternion import Quaternion
from pytest import approx

from vehicleframework.content.model import Easing, Ending
from vehicleframework.content.models import read_model
from vehicleframework.content.models.blockbench.boxes import BOX_BUDGET
from vehicleframework.content.models.blockbench.palette import COLOURS
from vehicleframework.content.models.shapes import corners_of
from vehicleframework.game.posing import Poser, Skeleton

TO_VEHICLE_FRAME = np.array([-1, 1, -1]) / 16
REST = [20, 30, 40]
PIVOT = np.array([4, 8, -16])


def cube(low, high, **more):
    return {"from": list(low), "to": list(high), **more}


@pytest.fixture
def read(tmp_path):
    """The hull's elements lie outside any group. The group `arm` is turned by REST about PIVOT."""

    def write_and_read(hull, arm=(), version="5.0", **more):
        elements = [{"uuid": str(number), **element} for number, element in enumerate([*hull, *arm])]
        uuids = [element["uuid"] for element in elements]
        group = {"uuid": "a", "name": "arm", "origin": PIVOT.tolist(), "rotation": REST}
        outliner = [*uuids[: len(hull)], {**group, "children": uuids[len(hull) :]}]
        document = {"meta": {"format_version": version}, "elements": elements, "outliner": outliner, **more}
        (path := tmp_path / "m.bbmodel").write_text(json.dumps(document), encoding="utf-8")
        return read_model(path)

    return write_and_read


def euler(degrees):
    x, y, z = (Quaternion(axis=axis, degrees=angle) for axis, angle in zip(np.eye(3), degrees, strict=True))
    return (z * y * x).rotation_matrix


def assert_same_points(found, expected):
    assert np.linalg.norm(found[:, None] - expected, axis=2).min(axis=0) == approx(0, abs=1e-6)


def key(channel, time, x=0, y=0, z=0, **more):
    return {"channel": channel, "time": time, "data_points": [{"x": x, "y": y, "z": z}], **more}


def wave(*keyframes, **more):
    return {"name": "Wave", "length": 0.5, "animators": {"a": {"keyframes": keyframes}}, **more}


HULL = [cube((0, 0, 0), (16, 16, 16))]


def test_a_cube_turns_about_its_own_origin_and_then_with_its_group(read):
    model, _ = read(HULL, [cube((0, 0, 0), (2, 4, 6), origin=[1, 2, 0], rotation=[10, 0, 50], inflate=1)])
    own = (np.array(list(product((-1, 3), (-1, 5), (-1, 7)))) - (1, 2, 0)) @ euler((10, 0, 50)).T + (1, 2, 0)
    assert [box.bone for box in model.boxes] == [None, "arm"]
    assert_same_points(corners_of(model.boxes[1]), ((own - PIVOT) @ euler(REST).T + PIVOT) * TO_VEHICLE_FRAME)


def test_each_piece_of_a_mesh_becomes_the_box_that_fits_it(read):
    plank = np.array(list(product((0, 2), (0, 4), (0, 30)))) @ euler((15, 25, 35)).T
    planks = {"a": plank, "b": plank / 2 + 40}
    sides = ("0132", "4576", "0154", "2376", "0264", "1375")
    vertices = {f"{name}{n}": at.tolist() for name in planks for n, at in enumerate(planks[name])}
    faces = {name + side: {"vertices": [name + n for n in side]} for name in planks for side in sides}
    model, _ = read([{"type": "mesh", "vertices": vertices, "faces": faces}])
    for box, corners in zip(model.boxes, planks.values(), strict=True):
        assert_same_points(corners_of(box), corners * TO_VEHICLE_FRAME)


def test_hidden_and_buried_cubes_are_not_drawn_and_a_flat_one_is(read):
    hidden, buried = cube((20, 0, 0), (30, 9, 9), visibility=False), cube((1, 1, 1), (9, 9, 16))
    model, _ = read([*HULL, hidden, buried, cube((0, 20, 0), (8, 20, 8))])
    assert [box.size for box in model.boxes] == [(1, 1, 1), (0.5, 1 / 64, 0.5)]


def test_the_budget_keeps_the_largest_cubes_and_a_small_moving_part(read):
    hull = [cube((20 * n, 0, 0), (20 * n + 8, 8, 8 + n / 16)) for n in range(BOX_BUDGET + 20)]
    model, _ = read(hull, [cube((0, 0, 0), (4, 4, 4))])
    assert len(model.boxes) == BOX_BUDGET
    assert "arm" in {box.bone for box in model.boxes}
    assert min(box.size[2] for box in model.boxes if box.bone is None) == approx((8 + 21 / 16) / 16)


@pytest.mark.parametrize(("version", "turn", "shift"), [("5.0", (1, 1, 1), 1), ("4.10", (-1, -1, 1), -1)])
def test_keyframes_add_to_the_rest_pose_as_in_blockbench(read, version, turn, shift):
    keys = [key("rotation", 0.5, "50", -100, " 150\n"), key("rotation", 0), key("position", 0, 3, 5, 7)]
    model, faults = read(HULL, [cube((0, 0, 0), (2, 2, 2))], version, animations=[wave(*keys)])
    poser = Poser()
    poser.add(1, Skeleton.of(model, (), ()), count(2).__next__)
    poser.play(1, "wave")
    for _ in range(3):
        poser.step()

    degrees = REST + np.multiply(turn, (10, -20, 30))
    expected = (
        (np.array(list(product((0, 2), repeat=3))) - PIVOT) @ euler(degrees).T + PIVOT + (3 * shift, 5, 7)
    )
    found = np.array([poser.carry(1, "arm", tuple(corner)) for corner in corners_of(model.boxes[1])])
    assert_same_points(found, expected * TO_VEHICLE_FRAME)
    assert faults == ()


@pytest.mark.parametrize(
    ("loop", "ending"), [("once", Ending.ONCE), ("hold", Ending.HOLD), ("loop", Ending.LOOP)]
)
def test_endings_easings_and_jumps_are_read(read, loop, ending):
    jump = key("position", 0.25, interpolation="step") | {"data_points": [{"y": 16}, {"y": 32}]}
    keys = [key("position", 0, interpolation="catmullrom"), jump, key("scale", 0, 2, 2, 2)]
    animation = read(HULL, animations=[wave(*keys, loop=loop)])[0].animations["wave"]
    found = [(frame.tick, frame.value[1], frame.easing) for frame in animation.tracks["arm"].position]
    assert (animation.ticks, animation.ending) == (10, ending)
    assert found == [(0, 0, Easing.SMOOTH), (5, 1, Easing.STEP), (5, 2, Easing.STEP)]


def test_molang_counts_as_zero_with_one_warning(read):
    keys = [key("rotation", 0, "math.sin(q.anim_time)", 30, ""), key("rotation", 1, "nan", "1e99", "v.x")]
    model, (fault,) = read(HULL, animations=[wave(*keys)])
    assert [frame.value for frame in model.animations["wave"].tracks["arm"].rotation] == [
        (0, 30, 0),
        (0, 0, 0),
    ]
    assert (fault.severity, fault.key) == ("warning", "animations")
    assert "math.sin" in fault.message


@pytest.mark.parametrize(("seconds", "kept", "says"), [(301, 0, "300 seconds"), (300, 33, "200,000 frames")])
def test_an_animation_beyond_a_limit_is_left_out(read, seconds, kept, says):
    waves = [wave(key("position", 0, 1), name=f"wave{n}", length=seconds) for n in range(kept + 1)]
    model, (fault,) = read(HULL, animations=waves)
    assert len(model.animations) == kept
    assert says in fault.message


def png(rows):
    Image.fromarray(np.array(rows, np.uint8)).save(content := io.BytesIO(), "PNG")
    return {
        "name": "paint",
        "source": "data:image/png;base64," + base64.b64encode(content.getvalue()).decode(),
    }


def painted(uv, texture=0):
    return [cube((0, 0, 0), (8, 8, 8), faces={"north": {"uv": uv, "texture": texture}})]


RED, BLUE, CLEAR = (140, 30, 30, 255), (45, 45, 140, 255), (255, 255, 0, 0)
PAINT = png([[RED, BLUE, CLEAR, CLEAR]] * 4)


@pytest.mark.parametrize(
    ("uv", "blocks"),
    [
        ([0, 0, 4, 16], ["red_concrete"]),
        ([8, 16, 4, 0], ["blue_concrete"]),
        ([4, 0, 12, 4], ["blue_concrete"]),
        ([4, 0, 16, 4], ["glass"]),
        ([8, 0, 16, 4], []),
        ([-9, 90, -5, 99], ["red_concrete"]),
    ],
    ids=["red", "flipped", "half clear", "mostly clear", "clear", "outside"],
)
def test_a_cube_takes_the_block_nearest_to_its_texels(read, uv, blocks):
    model, faults = read(HULL, painted(uv), textures=[PAINT])
    assert ([box.block for box in model.boxes if box.bone], faults) == (blocks, ())


def test_a_texture_has_its_own_scale_and_shows_its_first_frame(read):
    strip = png([[BLUE, RED]] * 2 + [[BLUE, BLUE]] * 4) | {"uv_width": 2, "uv_height": 2}
    model, _ = read(painted([1, 0, 2, 2], texture="1"), textures=[PAINT, strip])
    assert model.boxes[0].block == "red_concrete"


@pytest.mark.parametrize(
    "source", ["", "paint.png", PAINT["source"][:81], png([[RED] * 4097])["source"]], ids=range(4)
)
def test_an_unreadable_texture_is_grey_with_one_warning(read, source):
    model, (fault,) = read(
        painted([0, 0, 4, 4]), painted([0, 0, 8, 8]), textures=[PAINT | {"source": source}]
    )
    assert {box.block for box in model.boxes} == {"light_gray_concrete"}
    assert (fault.severity, fault.key) == ("warning", "textures")


def test_the_palette_is_made_of_real_blocks(corpus):
    shapes = json.loads((corpus / "blocks/collision-shapes-1.21.4.json").read_text(encoding="utf-8"))
    assert COLOURS.keys() <= shapes["blocks"].keys()
