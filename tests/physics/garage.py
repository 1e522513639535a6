"""Vehicles for the physics tests, written as an owner would write them."""

import tempfile
from functools import cache
from pathlib import Path

import yaml

from vehicleframework.content.config import PhysicsSettings
from vehicleframework.content.loader import load_content
from vehicleframework.content.model import Bone, Model
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.physics.resolver import resolve

WHEELS = {"fl": (0.7, 0, 1.1), "fr": (-0.7, 0, 1.1), "bl": (0.7, 0, -1.1), "br": (-0.7, 0, -1.1)}
JEEP = {
    "RealMassKg": 1113,
    "RealEnginePowerKw": 44,
    "RealMaxSpeedKmh": 105,
    "DriveType": "AWD",
    "RealMaxReverseSpeedKmh": 12,
}
GEARS = {
    "reverse": {"min": -20, "max": 0, "acceleration": 2, "speed": 0.4},
    "first": {"min": 0, "max": 40, "acceleration": 3, "speed": 0.4},
    "second": {"min": 40, "max": 75, "acceleration": 2, "speed": 0.55},
    "third": {"min": 75, "max": 100, "acceleration": 1, "speed": 0.65},
}


def body(width=1.6, length=3.4, height=1.2, **bones):
    places = WHEELS | bones
    low, high = (-width / 2, 0, -length / 2), (width / 2, height, length / 2)
    return Model({name: Bone(name, None, at) for name, at in places.items()}, (), low, high)


def vehicle(*, model=None, settings=None, ground=None, **sections):
    """A terrain-following body with the given top-level sections, resolved."""
    keys = {key.replace("_", "-"): value for key, value in (ground or {}).items()}
    states = {"ground": {"terrain-follow": True, "ground-probes": list(WHEELS), **keys}}
    written = {
        "model": "plain",
        "skins": {"plain": {"model": "plain"}},
        "behaviour": {"turn-scaling": False},
        "components": {"hull": {"health": 100}},
        "states": states | sections.pop("more_states", {}),
        **sections,
    }
    server = PhysicsSettings().model_copy(update=settings or {})
    return resolve(read_vehicle(yaml.safe_dump({"test": written}, sort_keys=False)), model or body(), server)


def car(speed=0.3, **keys):
    """Its plain engine gives `speed` blocks a tick at full throttle, either way."""
    engine = {"min": -100, "max": 100, "speed": speed, "turn-rate": 0.6}
    return vehicle(**{"components": {"engine": engine}} | keys)


def geared_car(gears=GEARS, **keys):
    return vehicle(components={"geared_engine": {"gears": gears, "start-gear": 1, "turn-rate": 0.7}}, **keys)


def jeep(physics=None, **keys):
    return vehicle(physics=JEEP | (physics or {}), **keys)


@cache
def read_vehicle(text):
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "vehicles").mkdir()
        (Path(folder) / "vehicles/test.yml").write_text(text, encoding="utf-8")
        catalog = load_content(Path(folder), VOCABULARY)
    assert catalog.errors == []
    return catalog.vehicles["test"]
