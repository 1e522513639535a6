"""Finding a model's floor: the widest open level that is no higher than its seats."""

import math

import numpy as np

from vehicleframework.content.model import BlockBox, Model
from vehicleframework.geometry import batched
from vehicleframework.geometry.types import Floats

_FINEST_TILE = 0.2
_MOST_TILES = 1000
_ONE_LEVEL = 0.13
_STRIDE = 0.55
"""What lies this little under the floor is part of it."""
_HEADROOM = 1.0
_SEAT_HEIGHT = 0.25
_THINNEST = 0.01


def floor_of(model: Model, seats: Floats) -> tuple[Floats, Floats]:
    """The `[n, 3]` middles of tiles that cover it, in the vehicle frame, and a tile's width and length."""
    low, size = np.array(model.low[::2]), np.maximum(np.subtract(model.high, model.low)[::2], _THINNEST)
    counts = np.ceil(size / max(_FINEST_TILE, math.sqrt(size.prod() / _MOST_TILES))).astype(np.int64)
    spots = low + (np.indices(counts.tolist()).reshape(2, -1).T + 0.5) * size / counts
    bottoms, tops = _columns(model.boxes, spots)
    opaque = np.array(["glass" not in box.block for box in model.boxes], np.bool_)[:, None]

    highest = seats[:, 1].max() + _ONE_LEVEL if len(seats) else model.high[1] + _ONE_LEVEL
    open_tops = _open_tops(bottoms, tops, np.where(opaque, tops, -np.inf), highest)
    if len(open_tops):
        within = open_tops.searchsorted(open_tops, "right") - open_tops.searchsorted(open_tops - _ONE_LEVEL)
        level = open_tops[within.argmax()]
    else:
        level = max(seats[:, 1].min() - _SEAT_HEIGHT, model.low[1]) if len(seats) else model.high[1]

    solid = ((bottoms < level) & (tops > level - _STRIDE)).any(axis=0)
    x, z = (spots[solid] if solid.any() else spots).T
    return np.column_stack((x, np.full(len(x), level), z)), size / counts


def _columns(boxes: tuple[BlockBox, ...], spots: Floats) -> tuple[Floats, Floats]:
    """`[boxes, spots]`: where an upright line enters and leaves each box; inf and -inf where it misses."""
    corners, sizes = (
        np.array([getattr(box, key) for box in boxes]).reshape(-1, 3).T for key in ("corner", "size")
    )
    axes = batched.axes(np.array([box.rotation for box in boxes]).reshape(-1, 4))[..., None]
    x, z = spots.T[:, None] - corners[::2, :, None]
    start = axes[:, 0] * x - axes[:, 1] * corners[1, :, None] + axes[:, 2] * z
    pace = 1 / np.where(np.abs(axes[:, 1]) < 1e-9, 1e-9, axes[:, 1])
    near, far = (-1e-6 - start) * pace, (sizes[..., None] + 1e-6 - start) * pace
    bottoms, tops = np.minimum(near, far).max(axis=0), np.maximum(near, far).min(axis=0)
    return np.where(bottoms < tops, bottoms + 1e-6, np.inf), np.where(bottoms < tops, tops - 1e-6, -np.inf)


def _open_tops(bottoms: Floats, tops: Floats, opaque_tops: Floats, highest: float) -> Floats:
    """In order, the heights up to `highest` at which a box ends with room over it: one for each spot."""
    box, spot = (np.isfinite(tops) & (tops <= highest)).nonzero()
    heights = tops[box, spot]
    covered = np.zeros(len(heights), np.bool_)
    for bottom, top in zip(bottoms, opaque_tops, strict=True):
        covered |= (bottom[spot] < heights + _HEADROOM) & (top[spot] > heights + _THINNEST)
    return np.sort(heights[~covered])
