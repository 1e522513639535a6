"""A change to the network, and what it means for whatever stands on the track."""

from dataclasses import dataclass
from typing import NamedTuple

from vehicleframework.track.parts import Junction, Place, Stretch, Track

ROUNDING = 1e-9


class Move(NamedTuple):
    """The same rails under a new name: `old.low` is now at `s` of `track`, and `sign` is -1 if reversed."""

    old: Stretch
    track: Track
    s: float
    sign: int


@dataclass(frozen=True, slots=True)
class Edit:
    world: str
    tracks: tuple[Track, ...] = ()
    junctions: tuple[Junction, ...] = ()
    """These two are new, or replace those of the same id."""
    removed_tracks: tuple[str, ...] = ()
    removed_junctions: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()
    lost: tuple[Stretch, ...] = ()
    """The rails that the edit takes up, as they were named before it."""

    def moved(self, place: Place) -> Place | None:
        """The same spot and facing in the world after the edit, or None if its rails are gone."""
        for old, track, s, sign in self.moves:
            if old.track == place.track and old.low - ROUNDING <= place.s <= old.high + ROUNDING:
                along = min(max(s + sign * (place.s - old.low), 0.0), track.length)
                return Place(track.id, along, place.direction * sign)
        return None if any(stretch.track == place.track for stretch in self.lost) else place
