"""What the game keeps of a shot while it flies."""

from dataclasses import dataclass

from vehicleframework.geometry.types import Vector
from vehicleframework.physics.gunnery.impacts import Shot

Plume = tuple[str, Vector, float, int]
"""A `Spray` but for its place: a particle, a velocity, a spread and a count."""


@dataclass(frozen=True, slots=True, eq=False)
class Trail:
    """Shots that trail alike share one."""

    world: str
    plumes: tuple[Plume, ...]


@dataclass(slots=True)
class Tracked:
    shot: Shot
    """Its id is its handle."""
    world: str
    trail: Trail
