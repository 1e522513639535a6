"""Whatever an owner writes, the loader answers with diagnostics, and what it loads can be drawn."""

import json

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from vehicleframework.content.loader import load_content
from vehicleframework.content.models import read_model
from vehicleframework.content.starter import BUNDLED
from vehicleframework.game.vocabulary import VOCABULARY

QUICK = settings(
    derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)

WORDS = st.sampled_from(
    ["", "-1", ".nan", "1e999", "a.b", "a(b)", "OR(or=1)", "template", "seat", "driver", "<<"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)
ARMED = """
weapons: {gun: {template: gun, seat: driver, accepted-ammunition: [gas], damage: [fire(2)]}}
containers: {boot: {seat: driver, allow-items: [v.coal]}}
death: {template: bang, sink: {overrides: {a: {type: crash, conditions: [state(ground)]}}}}
custom-effects: {crash: [delay(1)]}
"""


def sound_files():
    def bundled(name):
        return yaml.load((BUNDLED / name).read_bytes(), yaml.CSafeLoader)

    return {
        "vehicles/jeep.yml": {"jeep": bundled("templates/vehicles/jeep.yml")["jeep"] | yaml.safe_load(ARMED)},
        "templates/armor/a.yml": bundled("templates/armor/armor.yml"),
        "templates/roles/a.yml": bundled("templates/roles/roles.yml"),
        "fuel.yml": bundled("data/fuel.yml"),
        "config.yml": bundled("data/config.yml"),
        "lang/en.yml": {"shim": {"busy": "Wait"}},
        "ammunition/a.yml": {"gas": {"potion-effects": ["potion(poison)"], "cluster": {"fuse": 1}}},
        "templates/weapons/a.yml": {"gun": {"bones": ["a.b"]}},
        "templates/death/a.yml": {"bang": {"explode": {"fragments": 1}}},
        "models/a.yml": {
            "bones": {"a": [0, 0, 0], "b": {"at": [0, 0, 0], "rotation": [0, 9, 0]}},
            "animations": {"a": {"loop": True, "bones": {"b": {"rotation": {0: [0, 0, 0], 9: [0, 0, 9]}}}}},
            "boxes": [{"block": "a", "from": [0] * 3, "to": [1] * 3}],
        },
    }


def slots_in(node):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from slots_in(node[key])


def spoil(document, data):
    slots = list(slots_in(document))
    holder, key = slots[data.draw(st.integers(0, len(slots) - 1))]
    holder[key] = data.draw(VALUES)


def check_survives(folder):
    catalog = load_content(folder, VOCABULARY)
    assert "cart" in catalog.vehicles
    assert all(fault.file and fault.line >= 1 and fault.message for fault in catalog.diagnostics)
    for vehicle in catalog.vehicles.values():
        assert {seat.bone for seat in vehicle.seats} <= set(catalog.model_of(vehicle).bones)


def test_the_files_that_are_spoilt_are_sound_to_begin_with(tmp_path):
    for name, document in sound_files().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(yaml.safe_dump(document), encoding="utf-8")
    assert load_content(tmp_path, VOCABULARY).errors == []


@QUICK
@given(st.data())
def test_any_value_in_any_place(plugin_folder, data):
    files = sound_files()
    spoil(files, data)
    for name, document in files.items():
        plugin_folder.write(name, yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False).encode())
    check_survives(plugin_folder.path)


@QUICK
@given(st.binary(max_size=40) | st.text("a: -[]{}&*!|>'\"%@,?#\t\r\n\ufeff", max_size=30).map(str.encode))
def test_any_bytes_in_any_file(plugin_folder, content):
    for name in ("vehicles/a.yml", "config.yml", "lang/en.yml", "models/a.yml", "models/b.bbmodel"):
        plugin_folder.write(name, content)
    check_survives(plugin_folder.path)


@QUICK
@given(st.data())
def test_any_value_in_a_blockbench_project(plugin_folder, data):
    key = {"channel": "rotation", "time": 0, "interpolation": "step", "data_points": [{"x": "1"}]}
    document = {
        "meta": {"format_version": "5.0"},
        "elements": [
            {"uuid": "c", "from": [0, 0, 0], "to": [1, 1, 1], "rotation": [0, 45, 0], "inflate": 1},
            {
                "uuid": "m",
                "type": "mesh",
                "vertices": {"u": [0, 0, 0], "v": [1, 2, 3], "w": [1, 0, 0]},
                "faces": {"f": {"vertices": ["u", "v", "w"]}},
            },
        ],
        "groups": [{"uuid": "g", "name": "body", "origin": [0, 1, 0], "rotation": [1, 2, 3]}],
        "outliner": [{"uuid": "g", "children": ["c", "m"]}],
        "animations": [{"name": "a", "length": 1, "loop": "loop", "animators": {"g": {"keyframes": [key]}}}],
    }
    spoil(document, data)
    model, faults = read_model(plugin_folder.write("m.bbmodel", json.dumps(document)).path / "m.bbmodel")
    assert (model is None) == any(fault.severity == "error" for fault in faults)


def test_things_that_are_not_files_are_passed_over(plugin_folder):
    (plugin_folder.path / "config.yml").mkdir()
    plugin_folder.write("ammunition", "a file, not a folder").write("vehicles/._cart.yml", b"\0\5\26\7")
    assert plugin_folder.cart().id == "cart"
