"""Reads armour plates."""

from collections.abc import Iterable

from vehicleframework.content.diagnostics import Report, quoted
from vehicleframework.content.figures import Plate
from vehicleframework.content.flans.lines import Line
from vehicleframework.content.parsing.template import fold_key
from vehicleframework.content.parsing.values import read_number

_FACES = ("Front", "Rear", "Side", "Top", "Bottom")
_SHIP_PLATES = (
    *("Belt", "Deck", "Citadel", "Bulkhead", "ConningTower", "TorpedoBulge"),
    *("Superstructure", "Bow", "Stern", "Machinery", "FlightDeck"),
)
_PLACES = (*(f"Armor{name}" for name in _FACES + _SHIP_PLATES), *(f"TurretArmor{face}" for face in _FACES))

PART_KEYS = ("PartArmorMm", "PartArmorVsHeatMm")
ARMOUR_KEYS = (*(place + unit for place in _PLACES for unit in ("Mm", "VsHeatMm")), *PART_KEYS)
_BY_SPELLING = {fold_key(key): key for key in ARMOUR_KEYS}


def read_armour(lines: Iterable[Line], report: Report) -> dict[str, Plate]:
    plates: dict[str, Plate] = {}
    for line in lines:
        if (key := _BY_SPELLING.get(line.spelling)) and line.text:
            try:
                name, plate = _read_plate(key, line)
                plates[name] = plate
            except ValueError as problem:
                line.reject(problem, report)
    return plates


def _read_plate(key: str, line: Line) -> tuple[str, Plate]:
    words = line.words
    if key in PART_KEYS:
        if len(words) < 2:
            raise ValueError(f'must be a part and a thickness, like "turret 20", not {quoted(line.text)}')
        key = f"{key} {words.pop(0).lower()}"
    thickness, slope, *_ = (*map(line.number, words), "0")
    return key, Plate(read_number(thickness, low=0), read_number(slope, 0, 89))
