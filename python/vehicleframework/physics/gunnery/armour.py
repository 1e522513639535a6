"""Which part and plate a hit meets, and whether it goes through. Vectors are in the vehicle frame."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from vehicleframework.content.figures import Figures, Part, Plate
from vehicleframework.geometry.rotations import carried, from_yaw, rotate
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.gunnery.impacts import Struck
from vehicleframework.physics.gunnery.rounds import Round
from vehicleframework.physics.gunnery.single import minus, nearest_in_box, scaled, way_of

TURRET = "turret"
STEEPEST_DEG = 80.0
"""A hit that glances more than this counts as this."""

_REACH = 512.0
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
    direction: Vector
    normal: Vector | None
    """None where the line meets no box."""


def part_at(figures: Figures, point: Vector, direction: Vector, turret_yaw: float = 0) -> str | None:
    """The first box on the line through the point, or else the nearest. `turret_yaw` is `Angles.body`."""
    return _meet(figures, point, direction, turret_yaw).part


def judge(figures: Figures, round: Round, hit: Struck, turret_yaw: float = 0) -> Verdict:
    meeting = _meet(figures, hit.position, hit.direction, turret_yaw)
    normal = meeting.normal
    if normal is None:
        normal = scaled(meeting.direction, -1) if _is_turret(meeting.part) else hit.normal
    axis = max(range(3), key=lambda axis: abs(normal[axis]))
    outward = normal[axis] > 0
    key = next(_plates(figures, meeting.part, _FACES[axis][outward], heat=round.written.heat), None)
    if key is None:
        return Verdict(meeting.part, None, 0.0, pierced=True)
    plate = figures.armour[key]
    slope = math.radians(plate.slope_deg or figures.armour.get(key.replace("VsHeat", ""), Plate(0)).slope_deg)
    squareness = _squareness(meeting.direction, axis, 1 if outward else -1, slope)
    effective_mm, penetration_mm = plate.thickness_mm / squareness, round.written.penetration_mm
    return Verdict(meeting.part, key, effective_mm, penetration_mm is None or penetration_mm >= effective_mm)


def _squareness(way: Vector, axis: int, side: int, slope: float) -> float:
    """The cosine between a round and the normal of a plate. A wall's leans upward, and a roof's forward."""
    along_normal = way[axis] * side * math.cos(slope) + way[2 if axis == 1 else 1] * math.sin(slope)
    return max(-along_normal, math.cos(math.radians(STEEPEST_DEG)))


def _meet(figures: Figures, point: Vector, direction: Vector, turret_yaw: float) -> _Meeting:
    along = way_of(direction)
    best, meeting = (math.inf,) * 3, _Meeting(None, along, None)
    for name, part in figures.parts.items():
        if min(size := minus(part.high, part.low)) <= 0:
            continue
        start, way = point, along
        if name == TURRET:
            middle, undo = minus(part.high, scaled(size, 0.5)), from_yaw(math.degrees(turret_yaw))
            start, way = carried(middle, undo, minus(point, middle)), rotate(undo, along)
        entry, normal = _enter(part, start, way)
        rank = entry, math.dist(start, nearest_in_box(start, part.low, part.high)), math.prod(size)
        if rank < best:
            best, meeting = rank, _Meeting(name, way, normal)
    return meeting


def _enter(part: Part, point: Vector, way: Vector) -> tuple[float, Vector | None]:
    """How far from the point a line enters the box, or infinity, and that face's normal."""
    entry, leaving, face = -math.inf, _REACH, 0
    for axis, (at, pace, least, most) in enumerate(zip(point, way, part.low, part.high, strict=True)):
        if pace:
            near, far = sorted(((least - at) / pace, (most - at) / pace))
            entry, face = (near, axis) if near > entry else (entry, face)
            leaving = min(leaving, far)
        elif not least <= at <= most:
            return math.inf, None
    if max(entry, -_REACH) > leaving:
        return math.inf, None
    x, y, z = (-math.copysign(axis == face, way[axis]) for axis in range(3))
    return entry, (x, y, z)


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
