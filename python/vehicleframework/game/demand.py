"""What the shim keeps up in one world, by key. Asking takes effect at once, and giving up in sweeps."""

from collections.abc import Callable

import numpy as np

from vehicleframework.geometry.types import Bools, Ints
from vehicleframework.terrain.keys import NO_KEYS

MOST_SPARE = 16_384
"""Beyond this many that nobody claims, the oldest go at once."""
_USUAL_EXPIRIES = 256
"""In one tick, so that all that one sweep has found do not go together."""
_IN_USE = np.iinfo(np.int64).max


class Demand:
    def __init__(self, linger_ticks: int = 0, widen: Callable[[Ints], Ints] = np.asarray) -> None:
        """`widen` turns the keys that are claimed into those that are granted."""
        self._linger_ticks, self._widen = linger_ticks, widen
        self.claims: dict[int, Ints] = {}
        self._asked: list[Ints] = []
        self._has_slack = False
        self._granted = NO_KEYS
        """In rising order."""
        self._spare_since = NO_KEYS

    def __contains__(self, key: int) -> bool:
        place = self._granted.searchsorted(key)
        return bool(place < len(self._granted) and self._granted[place] == key)

    def claim(self, handle: int, keys: Ints | None) -> None:
        """In place of its last claim. None withdraws that."""
        self._has_slack |= self.claims.pop(handle, None) is not None
        if keys is not None:
            self.claims[handle] = keys
            self._asked.append(keys)

    def grant(self) -> Ints:
        """Returns those of the latest claims' keys that were not granted before."""
        if not self._asked:
            return NO_KEYS
        asked, self._asked = union(self._asked, self._widen), []
        places, granted = _find(asked, self._granted)
        self._spare_since[places[granted]] = _IN_USE
        if len(new := asked[~granted]):
            self._granted = np.insert(self._granted, places[~granted], new)
            self._spare_since = np.insert(self._spare_since, places[~granted], _IN_USE)
        return new

    def sweep(self, now: int) -> None:
        """What nobody claims any more is spare from now on."""
        if self._has_slack:
            self._has_slack = False
            _, claimed = _find(self._granted, union(list(self.claims.values()), self._widen))
            np.minimum(self._spare_since, now, out=self._spare_since, where=~claimed)

    def expire(self, now: int) -> Ints:
        """Gives up some of the spare keys, and returns them."""
        if not len(spare := (self._spare_since != _IN_USE).nonzero()[0]):
            return NO_KEYS
        since, excess = self._spare_since[spare], len(spare) - MOST_SPARE
        old = spare[since <= now - self._linger_ticks][:_USUAL_EXPIRIES]
        places = spare[since.argsort(kind="stable")[:excess]] if excess > 0 else old
        expired: Ints = self._granted[places]
        if len(expired):
            self._granted = np.delete(self._granted, places)
            self._spare_since = np.delete(self._spare_since, places)
        return expired


def union(claims: list[Ints], widen: Callable[[Ints], Ints] = np.asarray) -> Ints:
    """In rising order. `np.unique` takes several times as long."""
    keys = np.sort(widen(np.concatenate((NO_KEYS, *claims))))
    return np.concatenate((keys[:1], keys[1:][keys[1:] != keys[:-1]]))


def _find(keys: Ints, among: Ints) -> tuple[Ints, Bools]:
    """Where each key belongs `among` rising ones, and whether it is there."""
    places = among.searchsorted(keys)
    return places, among.take(places, mode="clip") == keys if len(among) else np.zeros(len(keys), np.bool_)
