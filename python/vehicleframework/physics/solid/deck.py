"""Covering the floor that people stand on with upright cubes, which cannot turn with the vehicle."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from vehicleframework.content.model import Model
from vehicleframework.geometry import batched
from vehicleframework.geometry.types import Floats, Ints, Rotation, Vector
from vehicleframework.physics.solid.floor import floor_of

MOST_CUBES = 24
_CAR_CUBES = 2
_CAR_LENGTH, _CAR_WIDTH = 5.0, 2.75
_LEAST_SIDE, _MOST_SIDE = 0.25, 3.0
_TOEHOLD = 0.25
"""A player is 0.6 wide, and so is borne by a cube that ends this far from their middle."""
_PITCHES = (3.5, 3.2, 2.9, 2.6, 2.3, 2.0, 1.7, 1.4, 1.1)
_COST_OF_A_CUBE = 0.05
"""In blocks of overhang."""
_CHEST, _OVERHEAD, _HEAD_RADIUS = 0.4, 1.3, 0.3
"""From a seated rider's hips."""


def deck_cubes(
    model: Model, seat_bones: Iterable[str], position: Vector, attitude: Rotation
) -> list[tuple[Vector, float]]:
    """The middle of each cube's underside, in the world, and its side."""
    seats = np.array([model.bones[bone].position for bone in seat_bones if bone in model.bones]).reshape(
        -1, 3
    )
    tiles, tile_size = floor_of(model, seats)
    axes = batched.axes(np.array([attitude]))[:, :, 0]
    places, seats = tiles @ axes, seats @ axes
    half_tile = np.abs(axes[::2, ::2]).T @ tile_size / 2

    width, _, length = np.ptp(tiles, axis=0)
    most = _CAR_CUBES if width <= _CAR_WIDTH and length <= _CAR_LENGTH else MOST_CUBES
    layouts = [_squares(places, half_tile, patches) for patches in _divisions(tiles, places, half_tile)]
    layouts = [squares for squares in layouts if squares[:, 3].max() <= _MOST_SIDE + 1e-9]
    if few := [squares for squares in layouts if len(squares) <= most]:
        best = min(few, key=lambda squares: _overhang(squares, places) + _COST_OF_A_CUBE * len(squares))
    else:
        best = _nearest(min(layouts, key=len), seats if len(seats) else places)

    cubes = []
    for x, top, z, side in best.tolist():
        y = _clear_of_heads(x, top, z, side, seats) - side
        cubes.append(((position[0] + x, position[1] + y, position[2] + z), min(side, _MOST_SIDE)))
    return cubes


def _divisions(tiles: Floats, places: Floats, half_tile: Floats) -> Iterator[Ints]:
    """Ways to share the tiles out into patches: by strips along the vehicle's axes, or along the world's."""
    for pitch in _PITCHES:
        span = max(pitch - 2 * half_tile.max(), 0.1)
        for strips, along in (tiles.T[::2], places.T[::2], places.T[::-2]):
            strip = _parts(strips, np.zeros(len(tiles), np.int64), span)
            yield np.unique(strip * len(tiles) + _parts(along, strip, span), return_inverse=True)[1]


def _parts(values: Floats, group: Ints, span: float) -> Ints:
    """Cuts the range of each group into equal parts of at most `span`."""
    least, most = _ranges(values, group)
    extent = (most - least + 1e-9)[group]
    parts: Ints = ((values - least[group]) / extent * np.ceil(extent / span)).astype(np.int64)
    return parts


def _ranges(values: Floats, group: Ints) -> tuple[Floats, Floats]:
    least, most = np.full(group.max() + 1, np.inf), np.full(group.max() + 1, -np.inf)
    np.minimum.at(least, group, values)
    np.maximum.at(most, group, values)
    return least, most


def _squares(places: Floats, half_tile: Floats, patch: Ints) -> Floats:
    """`[n, 4]`: the x, top, z and side that bear a player anywhere on each patch."""
    least, most = np.array([_ranges(values, patch) for values in places.T]).transpose(1, 2, 0)
    side = ((most - least)[:, ::2] + 2 * half_tile).max(axis=1) - 2 * _TOEHOLD
    return np.column_stack(((least + most) / 2, np.maximum(side, _LEAST_SIDE)))


def _overhang(squares: Floats, places: Floats) -> float:
    """How far the worst corner is from the floor."""
    ways = np.array(((-0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (0.5, 0.5)))
    corners = (squares[:, None, :3:2] + squares[:, None, 3:] * ways).reshape(-1, 2)
    floor = places[:, ::2]
    squared = (corners**2).sum(axis=1) + ((floor**2).sum(axis=1) - 2 * corners @ floor.T).min(axis=1)
    return math.sqrt(max(squared.max(), 0))


def _nearest(squares: Floats, spots: Floats) -> Floats:
    """Of a deck too large to cover, the part around the spots."""
    distance = np.hypot(*(squares[:, :3:2] - spots[:, ::2].mean(axis=0)).T)
    nearest: Floats = squares[distance.argsort(kind="stable")[:MOST_CUBES]]
    return nearest


def _clear_of_heads(x: float, top: float, z: float, side: float, seats: Floats) -> float:
    """The top of a cube, lowered to the chest of any rider whose head it would hold."""
    for seat_x, hips, seat_z in sorted(seats.tolist(), key=lambda seat: -seat[1]):
        if max(abs(seat_x - x), abs(seat_z - z)) < side / 2 + _HEAD_RADIUS and top - side < hips + _OVERHEAD:
            top = min(top, hips + _CHEST)
    return top
