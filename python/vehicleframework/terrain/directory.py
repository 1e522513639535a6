"""Tables of whole numbers that can be asked for thousands at once."""

from collections.abc import Iterator

import numpy as np

from vehicleframework.geometry.types import Bools, Ints

_PLACES = 251_417
"""A prime under which few of the sections within a kilometre of each other share a place."""


class Recent:
    """Each key has a place in an array, and is lost when another takes it. At first it holds only 0: 0."""

    def __init__(self) -> None:
        self._pairs = np.zeros((_PLACES, 2), np.int64)

    def __setitem__(self, key: int, value: int) -> None:
        self._pairs[key % _PLACES] = key, value

    def note(self, keys: Ints, values: Ints) -> None:
        self._pairs[keys % _PLACES] = np.array((keys, values)).T

    def recall(self, keys: Ints) -> tuple[Ints, Bools]:
        """The values, and which of them mean nothing because their keys are not here."""
        pairs = self._pairs.take(keys % _PLACES, axis=0)
        return pairs[..., 1], pairs[..., 0] != keys


class Directory:
    """A dictionary, in which a missing key gives 0."""

    def __init__(self) -> None:
        self._values: dict[int, int] = {}
        self._recent = Recent()

    def __len__(self) -> int:
        return len(self._values)

    def __iter__(self) -> Iterator[int]:
        return iter(self._values)

    def __contains__(self, key: int) -> bool:
        return key in self._values

    def __getitem__(self, key: int) -> int:
        return self._values.get(key, 0)

    def __setitem__(self, key: int, value: int) -> None:
        self._values[key] = self._recent[key] = value

    def __delitem__(self, key: int) -> None:
        del self._values[key]
        self._recent[key] = 0

    def many(self, keys: Ints) -> Ints:
        values, missed = self._recent.recall(keys)
        if len(others := keys[missed]):
            values[missed] = found = np.array([self._values.get(key, 0) for key in others.tolist()])
            self._recent.note(others, found)
        return values
