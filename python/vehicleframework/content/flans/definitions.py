"""Turns the lines of a pack's file into a vehicle with its model, or into an engine."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vehicleframework.content.behaviour import Behaviour
from vehicleframework.content.components import Components
from vehicleframework.content.diagnostics import Place, Report
from vehicleframework.content.engine_parts import EnginePart
from vehicleframework.content.figures import Kind
from vehicleframework.content.flans.categories import Categories
from vehicleframework.content.flans.figure_reader import read_figures, with_layout
from vehicleframework.content.flans.layout import Surveyor
from vehicleframework.content.flans.lines import Line, last, named
from vehicleframework.content.flans.sketch import floor_of, sketch
from vehicleframework.content.flans.sketch.rig import SPIN
from vehicleframework.content.flans.sketch.slabs import Paint
from vehicleframework.content.flans.text_file import id_of
from vehicleframework.content.model import Model
from vehicleframework.content.models.shapes import as_vector
from vehicleframework.content.parsing.values import read_positive, read_whole
from vehicleframework.content.senses import Cue
from vehicleframework.content.states import State, States
from vehicleframework.content.text import colour
from vehicleframework.content.vehicle import MAX_SEATS, Seat, SeatKind, Skin, VehicleType
from vehicleframework.geometry.types import Vector

DRIVER = "driver"
_SKIN = "default"
_ORIGIN = (0.0, 0.0, 0.0)
_SEAT_PITCH = 0.8


class PackVehicle(NamedTuple):
    type: VehicleType
    model: Model
    lines: Sequence[Line]
    """With those of its categories."""


def read_vehicle(
    lines: list[Line], file: str, kind: Kind, categories: Categories, report: Report
) -> PackVehicle | None:
    if not (short_name := _short_name(lines, file, report)):
        return None
    lines = categories.applied(lines, short_name.text)
    figures = read_figures(lines, report, kind)
    surveyor = Surveyor(lines, report)
    layout = surveyor.layout()
    lift = (0.0, -floor_of(layout, figures), 0.0)
    layout = layout.raised(lift[1])
    figures = with_layout(figures, layout)
    seats = {name: as_vector(np.add(at, lift)) for name, at in _seats(lines, surveyor, report).items()}
    barrels = [as_vector(np.add(at, lift)) for at in _barrels(lines)]
    model = sketch(figures, layout, seats, barrels, Paint.of(lines))
    id = id_of(short_name.text)
    probes = tuple(bone for bone in model.bones if bone.startswith("wheel_"))
    animations = {Cue.ENGINE_ACTIVE: (SPIN,)} if SPIN in model.animations else {}
    vehicle = VehicleType.model_construct(
        id=id,
        name=colour(_name(lines, short_name)),
        skins={_SKIN: Skin(model=model_id(id))},
        model=_SKIN,
        behaviour=Behaviour(),
        states=States(ground=State(terrain_follow=True, ground_probes=probes, animations=animations)),
        components=Components(),
        physics=figures,
        seats=tuple(Seat(SeatKind.CAPTAIN if bone == DRIVER else SeatKind.PASSENGER, bone) for bone in seats),
        source=short_name.place,
    )
    return PackVehicle(vehicle, model, lines)


def model_id(vehicle_id: str) -> str:
    """No file in `models/` can have this name."""
    return f"packs/{vehicle_id}"


def read_engine(lines: list[Line], file: str, report: Report) -> EnginePart | None:
    """None for a part of another category."""
    category = last(lines, "Category")
    if not category or category.words[0].lower() != "engine":
        return None
    if not (short_name := _short_name(lines, file, report)):
        return None
    speeds = Surveyor(lines, report).each(
        lambda line: read_positive(line.number(line.words[0])), "EngineSpeed"
    )
    name = _name(lines, short_name)
    return EnginePart(id=id_of(short_name.text), name=name, engine_speed=speeds[-1] if speeds else 1.0)


def _short_name(lines: Sequence[Line], file: str, report: Report) -> Line | None:
    line = last(lines, "ShortName")
    if line and id_of(line.text):
        return line
    place = line.place if line else Place(file, key="ShortName")
    report.error(place, 'is required, with a letter or digit in it; add a line like "ShortName jeep"')
    return None


def _name(lines: Sequence[Line], short_name: Line) -> str:
    return " ".join((last(lines, "Name") or short_name).words)


def _seats(lines: Sequence[Line], surveyor: Surveyor, report: Report) -> dict[str, Vector]:
    """Hips by bone, the driver first, with any turret facing forward."""

    def places(*keys: str) -> list[Vector]:
        return surveyor.each(lambda line: surveyor.place(line, line.words), *keys)

    driver = np.add([*places("Driver", "Pilot"), _ORIGIN][0], [_ORIGIN, *places("RotatedDriverOffset")][-1])
    passengers = surveyor.mounts("core", "Passenger")
    offsets = surveyor.mounts("core", "RotatedPassengerOffset")
    counts = surveyor.each(lambda line: read_whole(line.number(line.words[0]), low=0), "Passengers")
    count = max([0, *counts[-1:], *passengers])
    if count >= MAX_SEATS:
        line = list(named(lines, "Passengers", "Passenger"))[-1]
        report.warn(line.place, f"seats beyond the limit of {MAX_SEATS} are left out")
    seats = {DRIVER: as_vector(driver)}
    place = driver
    for index in range(1, min(count + 1, MAX_SEATS)):
        # A seat that is counted but not placed goes behind the one before it.
        place = np.array(passengers[index].position) if index in passengers else place - (0, 0, _SEAT_PITCH)
        offset = offsets[index].position if index in offsets else _ORIGIN
        seats[f"passenger_{index}"] = as_vector(place + offset)
    return seats


def _barrels(lines: Sequence[Line]) -> list[Vector]:
    """They are only drawn, so a faulty line draws no warning. Unarmed vehicles write the origin."""
    surveyor = Surveyor(lines, Report())
    return [
        at for at in surveyor.each(lambda line: surveyor.place(line, line.words), "BarrelPosition") if any(at)
    ]
