"""Three numbers in a model's YAML."""

from typing import Annotated

from vehicleframework.content.models.shapes import MAX_REACH
from vehicleframework.content.parsing.values import read_number, read_with
from vehicleframework.geometry.types import Vector

MAX_TURNS = 1000


def _read_triple(value: object, limit: float) -> Vector:
    if not isinstance(value, list) or len(value) != 3:
        raise ValueError("must be three numbers, like [0.5, 1, -2]")
    x, y, z = (read_number(part, -limit, limit) for part in value)
    return x, y, z


Point = Annotated[Vector, read_with(lambda value: _read_triple(value, MAX_REACH))]
Angles = Annotated[Vector, read_with(lambda value: _read_triple(value, 360))]
Spin = Annotated[Vector, read_with(lambda value: _read_triple(value, 360 * MAX_TURNS))]
"""Angles that may go round many times."""
