"""A section as one whole number, so that thousands are sorted and compared at once.

Within one world, that world is 0. A section's y must be from -256 to 255, as it is in every world.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeVar

import numpy as np

from vehicleframework.geometry.types import Cell, Ints

NO_KEYS = np.empty(0, np.int64)
MOST_WORLDS = 1024
"""A key has room for the ids below this."""

_Number = TypeVar("_Number", int, Ints)


def section_key(world: _Number | int, x: _Number, y: _Number, z: _Number) -> _Number:
    key: _Number = (world << 53) + (x << 31) + (z << 9) + y
    return key


def world_of(key: int) -> int:
    return (key + (1 << 52)) >> 53


def keys_of(sections: Iterable[Cell]) -> Ints:
    return np.array([section_key(0, *section) for section in sections], np.int64)


def keys_by_owner(owner: Ints, sections: Ints, owners: int) -> list[Ints]:
    """Of `[3, m]` sections, whose `owner` rises."""
    keys, ends = section_key(0, *sections), owner.searchsorted(np.arange(owners + 1))
    return [keys[start:stop].copy() for start, stop in pairwise(ends.tolist())]


def chunk_keys(keys: Ints) -> Ints:
    """Each chunk goes by the key of its section at y 0."""
    return (keys + 256) & -512


def sections_of(keys: Ints) -> Iterator[Cell]:
    x, level = (keys + (1 << 30)) >> 31, chunk_keys(keys)
    return zip(x.tolist(), (keys - level).tolist(), ((level - (x << 31)) >> 9).tolist(), strict=True)
