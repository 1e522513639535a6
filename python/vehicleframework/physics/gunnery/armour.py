"""Which part and plate a hit meets, and whether it goes through. Vectors are in the vehicle frame."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from vehicleframework.content.figures import Figures, Plate
from vehicleframework.geometry.batched import length
from vehicleframework.geometry.types import Floats, Vector
from vehicleframework.physics.gunnery.impacts import Struck
from vehicleframework.physics.gunnery.rays import enter_boxes
from vehicleframework.physics.gunnery.rounds import Round
from vehicleframework.physics.gunnery.vectors import column, dot, spun, unit

TURRET = "turret"
STEEPEST_DEG = 80.0
"""A hit that glances more than this counts as this."""

_REACH = 512.0
_UP, _FORWARD = column((0, 1, 0)), column((0, 0, 1))
_FACES = (("Side", "Side"), ("Bottom", "Top"), ("Rear", "Front"))
_SHIP_FACES = {"Side": "Belt", "Top": "Deck", "Front": "Bow", "Rear": "Stern", "Bottom": "TorpedoBulge"}
_SHIP_PARTS = {
    part: plate
    for plate, parts in {
        "Belt": "belt port starboard leftsidearmor rightsidearmor",
        "Deck": "deck",
        "Citadel": "citadel",
        "Bulkhead": "bulkhead",
        "ConningTower": "conningtower afttower bridge",
        "TorpedoBulge": "torpedobulge",
        "Machinery": "engineroom boilerroom steering",
        "Superstructure": "superstructure",
        "Bow": "bow",
        "Stern": "stern",
        "FlightDeck": "flightdeck hangar hangardeck",
    }.items()
    for part in parts.split()
}


@dataclass(frozen=True, slots=True)
class Verdict:
    part: str | None
    """None on a vehicle that has no parts."""
    plate: str | None
    """Its key in `Figures.armour`; None where there is no armour."""
    effective_mm: float
    pierced: bool
    """Always, for a round that states no penetration."""


@dataclass(frozen=True, slots=True)
class _Meeting:
    """The vectors are in the part's own axes, which for a turret turn with it."""

    part: str | None
    direction: Floats
    normal: Floats | None
    """None where the line meets no box."""


def part_at(figures: Figures, point: Vector, direction: Vector, turret_yaw: float = 0) -> str | None:
    """The first box on the line through the point, or else the nearest. `turret_yaw` is `Angles.body`."""
    return _meet(figures, point, direction, turret_yaw).part


def judge(figures: Figures, round: Round, hit: Struck, turret_yaw: float = 0) -> Verdict:
    meeting = _meet(figures, hit.position, hit.direction, turret_yaw)
    normal = meeting.normal
    if normal is None:
        normal = -meeting.direction if _is_turret(meeting.part) else column(hit.normal)
    axis = int(np.abs(normal).argmax())
    outward = bool(normal[axis, 0] > 0)
    key = next(_plates(figures, meeting.part, _FACES[axis][outward], heat=round.written.heat), None)
    if key is None:
        return Verdict(meeting.part, None, 0.0, pierced=True)
    plate = figures.armour[key]
    slope = math.radians(plate.slope_deg or figures.armour.get(key.replace("VsHeat", ""), Plate(0)).slope_deg)
    face = np.eye(3)[:, axis, None] * (1 if outward else -1)
    leaning = face * math.cos(slope) + (_FORWARD if axis == 1 else _UP) * math.sin(slope)
    squareness = max(-float(dot(leaning, meeting.direction)[0]), math.cos(math.radians(STEEPEST_DEG)))
    effective_mm, penetration_mm = plate.thickness_mm / squareness, round.written.penetration_mm
    return Verdict(meeting.part, key, effective_mm, penetration_mm is None or penetration_mm >= effective_mm)


def _meet(figures: Figures, point: Vector, direction: Vector, turret_yaw: float) -> _Meeting:
    parts = {name: part for name, part in figures.parts.items() if np.less(part.low, part.high).all()}
    along = unit(column(direction))
    if not parts:
        return _Meeting(None, along, None)
    names = list(parts)
    low, high = np.array([(part.low, part.high) for part in parts.values()]).transpose(1, 2, 0)
    yaws = np.array([-turret_yaw * (name == TURRET) for name in names])
    middle = (low + high) / 2
    points, ways = middle + spun(column(point) - middle, _UP, yaws), spun(along, _UP, yaws)
    shares, normals = enter_boxes(points - ways * _REACH, ways * 2 * _REACH, low, high)
    first = np.lexsort(((high - low).prod(axis=0), length(points - points.clip(low, high)), shares))[0]
    normal = normals[:, first, None] if np.isfinite(shares[first]) else None
    return _Meeting(names[first], ways[:, first, None], normal)


def _plates(figures: Figures, part: str | None, face: str, *, heat: bool) -> Iterator[str]:
    """The keys that the vehicle has for this place, the most particular first."""
    places = [f"PartArmor{{}} {part}"]
    if ship_plate := _SHIP_PARTS.get(_family(part)):
        places.append(f"Armor{ship_plate}{{}}")
    if _is_turret(part):
        places.append(f"TurretArmor{face}{{}}")
    places.append(f"Armor{face}{{}}")
    if not ship_plate:
        places.append(f"Armor{_SHIP_FACES[face]}{{}}")
    keys = (place.replace("{}", form) for place in places for form in ("VsHeatMm", "Mm")[not heat :])
    return (key for key in keys if key in figures.armour)


def _family(part: str | None) -> str:
    return (part or "").rstrip("0123456789")


def _is_turret(part: str | None) -> bool:
    return _family(part) == TURRET
