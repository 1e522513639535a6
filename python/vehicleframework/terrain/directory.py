"""A dictionary of whole numbers that can be asked for thousands at once."""

from collections.abc import Iterator

import numpy as np

from vehicleframework.geometry.types import Ints

_PLACES = 251_417
"""A prime under which few of the sections within a kilometre of each other share a place."""


class Directory:
    """Each key has a place in an array, which holds the last answer given there. A missing key gives 0."""

    def __init__(self) -> None:
        self._values: dict[int, int] = {}
        self._recent = np.zeros((_PLACES, 2), np.int64)

    def __len__(self) -> int:
        return len(self._values)

    def __iter__(self) -> Iterator[int]:
        return iter(self._values)

    def __contains__(self, key: int) -> bool:
        return key in self._values

    def __getitem__(self, key: int) -> int:
        return self._values.get(key, 0)

    def __setitem__(self, key: int, value: int) -> None:
        self._values[key], self._recent[key % _PLACES] = value, (key, value)

    def __delitem__(self, key: int) -> None:
        del self._values[key]
        self._recent[key % _PLACES] = key, 0

    def many(self, keys: Ints) -> Ints:
        places = keys % _PLACES
        recent = self._recent.take(places, axis=0)
        values, missed = recent[..., 1], recent[..., 0] != keys
        if len(others := keys[missed]):
            values[missed] = found = [self._values.get(key, 0) for key in others.tolist()]
            self._recent[places[missed]] = np.array((others, found)).T
        return values
