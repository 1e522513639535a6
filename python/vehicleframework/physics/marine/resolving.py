"""Resolves whether a definition is a ship, and where it floats."""

from vehicleframework.content.figures import DriveType, Figures, FlightMode, Kind
from vehicleframework.content.model import Model
from vehicleframework.geometry.types import Vector
from vehicleframework.physics import profiles
from vehicleframework.physics.resolved import Flotation, Hull

_SLOWEST_RISE = 0.01
_FASTEST_RISE = 0.25
"""Blocks per tick."""
_LEGACY_RISE = 0.8 / (1 - 0.8)
"""Where `vy = 0.8 * (vy + Buoyancy)` ends, for each unit of `Buoyancy`."""


def floats(figures: Figures) -> bool:
    return figures.float_on_water and figures.kind is not Kind.MECHA


def is_aircraft(figures: Figures) -> bool:
    """A floating plane is a ship if it has the marine profile, or is a boat with nothing to fly by."""
    if figures.kind is not Kind.PLANE:
        return False
    if not floats(figures):
        return True
    if not profiles.missing_for_marine(figures):
        return False
    if figures.wing_span_m or figures.wing_area_m2 or figures.rotor_diameter_m:
        return True
    if figures.epic_ship or figures.drive_type is DriveType.MARINE:
        return False
    winged = any(name.endswith("wing") for name in figures.parts)
    return winged or figures.placeable_on_land or figures.flight_mode is not FlightMode.PLANE


def is_boat(figures: Figures) -> bool:
    """It floats and, unlike an amphibian or a seaplane, has no way of moving over land."""
    waterbound = (
        not figures.placeable_on_land or figures.drive_type is DriveType.MARINE or figures.kind is Kind.PLANE
    )
    return floats(figures) and waterbound and not is_aircraft(figures)


def draft_of(figures: Figures) -> float | None:
    """A draft needs a keel: parts without a `core` give none."""
    return figures.draft_m if floats(figures) and ("core" in figures.parts or not figures.parts) else None


def flotation_of(
    figures: Figures, model: Model, hull: Hull, wheels: list[Vector], forced_legacy: bool
) -> Flotation:
    """`figures` are as authored."""
    rise = figures.buoyancy * (_LEGACY_RISE if forced_legacy else 1)
    if not forced_legacy and (draft := draft_of(figures)):
        keel = figures.parts["core"].low[1] if figures.parts else model.low[1]
        waterline = keel + draft
    elif figures.kind is Kind.PLANE:
        waterline = min((wheel[1] for wheel in wheels), default=hull.low[1])
        rise *= max(len(wheels), 1)
    else:
        waterline = min((wheel[1] for wheel in wheels), default=hull.low[1]) - figures.float_offset
    return Flotation(
        waterline=waterline,
        rise_speed=min(max(rise, _SLOWEST_RISE), _FASTEST_RISE),
        boat=is_boat(figures),
        epic=figures.epic_ship,
    )
