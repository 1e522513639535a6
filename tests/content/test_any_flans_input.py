"""Whatever a pack or a category file holds, the loader answers with diagnostics and sound models."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from vehicleframework.content.loader import load_content
from vehicleframework.game.vocabulary import VOCABULARY

QUICK = settings(
    derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)

NUMBERS = st.sampled_from(
    ["0", "1", "2", "-8", "16", "-40", "90", "0,5", "4000", "1e9", "1e999", "nan", "²", "x"]
)
PIXELS = st.sampled_from(["0", "0.1", "-8", "16", "-40", "90"])
PARTS = st.sampled_from(
    ["core", "tail", "leftWing", "blades", "hips", "leftArm", "turret", "leftTrack", "nose"]
)
KEYS = st.sampled_from(
    [
        *(
            "SetupPart",
            "Wheel",
            "Propeller",
            "Driver",
            "Passenger",
            "Passengers",
            "BarrelPosition",
            "ModelScale",
        ),
        *(
            "AddDye",
            "RealMassKg",
            "RealWingSpanM",
            "PartArmorMm",
            "DriveType",
            "ShortName",
            "Name",
            "EngineSpeed",
        ),
    ]
)
LINES = st.one_of(
    st.tuples(st.just("SetupPart"), PARTS, *[PIXELS] * 7).map(" ".join),
    st.tuples(KEYS, st.lists(NUMBERS, max_size=8).map(" ".join)).map(" ".join),
    st.tuples(KEYS, *[PIXELS] * 4).map(" ".join),
    st.sampled_from(["Boat", "Tank 1", "Mode Heli", "Mode VTOL", "Category Engine"]),
    st.text(max_size=8),
)
WORDS = st.sampled_from(
    ["a", "b", "default:a", "inherits", "properties", "propertyModes", "exceptions", "items"]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | WORDS | st.sampled_from(["truck", "replace", "\ud800", '"]']),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS | KEYS, inner, max_size=3),
    max_leaves=6,
)


def check_survives(folder):
    catalog = load_content(folder, VOCABULARY)
    assert all(fault.file and fault.line >= 1 and str(fault).encode() for fault in catalog.diagnostics)
    for vehicle in catalog.vehicles.values():
        model = catalog.model_of(vehicle)
        assert np.isfinite([box.corner + box.size for box in model.boxes]).all()
        assert np.min([box.size for box in model.boxes]) > 0
        assert np.less(model.low, model.high).all()


@QUICK
@given(st.lists(LINES, max_size=10))
def test_any_lines_in_a_definition(plugin_folder, lines):
    for folder in ("vehicles", "planes", "mechas", "parts"):
        plugin_folder.write(f"packs/a/{folder}/a.txt", "\n".join([f"ShortName {folder}", *lines]).encode())
    check_survives(plugin_folder.path)


@QUICK
@given(st.dictionaries(WORDS, st.dictionaries(WORDS, JSON, max_size=4), max_size=3))
def test_any_value_in_a_category(plugin_folder, categories):
    listing = {name: {"items": ["truck"]} | body for name, body in categories.items()}
    plugin_folder.write("packs/a/vehicles/a.txt", "ShortName truck")
    check_survives(plugin_folder.write("categories/vehicle_categories.json", json.dumps(listing)).path)


@QUICK
@given(st.sampled_from([b"", b"\xff\xfe", b"ShortName a\n"]), st.binary(max_size=30))
def test_any_bytes_in_any_file(plugin_folder, start, rest):
    for name in ("packs/a/planes/a.txt", "packs/b.zip", "categories/plane_categories.json", "engines.yml"):
        plugin_folder.write(name, start + rest)
    check_survives(plugin_folder.path)


@QUICK
@given(st.data())
def test_any_damage_to_an_archive(plugin_folder, data):
    stream = io.BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        archive.writestr("vehicles/ü.txt", "ShortName truck")
    content = bytearray(stream.getvalue())
    content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    check_survives(plugin_folder.write("packs/a.zip", bytes(content)).path)
