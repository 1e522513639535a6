"""All the track of all worlds."""

from bisect import insort
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from vehicleframework.geometry.types import Floats, Ints, Vector
from vehicleframework.track.change import Edit
from vehicleframework.track.grid import Grid
from vehicleframework.track.parts import Junction, Place, Stretch, Track
from vehicleframework.track.pool import Pool, TrackPoses


class Nearby(NamedTuple):
    """Segments of one track, each with its point that is nearest to the one asked about."""

    track: Track
    segments: Ints
    s: Floats
    distances: Floats


class Network:
    def __init__(self) -> None:
        self.tracks: dict[str, Track] = {}
        self.junctions: dict[str, Junction] = {}
        self.grid = Grid()
        self.guards: list[Callable[[Edit], bool]] = []
        """Each is asked before a player's edit, and forbids it with False: say, if a train is on `lost`."""
        self.listeners: list[Callable[[Edit], None]] = []
        """Each hears of every edit once it is made, a world's loading included. See `Edit.moved`."""
        self._pool = Pool()
        self._on_stem: dict[str, list[Junction]] = {}
        self._at_end: dict[tuple[str | None, int], Junction] = {}

    def handle(self, track_id: str) -> int:
        """The number that stands for a track in arrays. An id keeps its number through every edit."""
        return self._pool.handles[track_id]

    def poses(self, handles: Ints, s: Floats, directions: Ints | Floats) -> TrackPoses:
        """For many places at once. `s` wraps on a loop, and is held to the ends of any other track."""
        return self._pool.poses(handles, s, directions)

    def poses_of(self, places: Sequence[Place]) -> TrackPoses:
        handles = np.array([self.handle(place.track) for place in places], np.int64)
        s, directions = np.array([place[1:] for place in places], float).reshape(-1, 2).T
        return self.poses(handles, s, directions)

    def point(self, place: Place) -> Vector:
        return self.tracks[place.track].point_at(place.s)

    def heading(self, place: Place) -> float:
        return self.tracks[place.track].heading_at(place.s, place.direction)

    def near(self, world: str, point: Vector, radius: float) -> Iterator[Nearby]:
        """Every segment within the radius. A track may come several times, with other segments."""
        for track_id, segments in self.grid.around(world, point, radius):
            track = self.tracks[track_id]
            starts, lengths = track.points[segments], track.s[segments + 1] - track.s[segments]
            chords = track.points[segments + 1] - starts
            shares = np.clip(((point - starts) * chords).sum(axis=1) / lengths**2, 0.0, 1.0)
            distances = np.linalg.norm(starts + shares[:, None] * chords - point, axis=1)
            if (close := distances <= radius).any():
                s = track.s[segments] + shares * lengths
                yield Nearby(track, segments[close], s[close], distances[close])

    def nearest(self, world: str, point: Vector, radius: float, heading: float | None = None) -> Place | None:
        """It faces growing `s`, or whichever way is closer to `heading`: radians to the left of +Z."""
        found = min(self.near(world, point, radius), key=lambda each: each.distances.min(), default=None)
        if found is None:
            return None
        place = Place(found.track.id, min(float(found.s[found.distances.argmin()]), found.track.length))
        return place if heading is None or np.cos(self.heading(place) - heading) >= 0 else place.turned()

    def junctions_on(self, stem: str) -> Sequence[Junction]:
        """In the order of `s`."""
        return self._on_stem.get(stem, ())

    def junction_at(self, end: Place) -> Junction | None:
        """The one from which a track branches off at this `Track.end`."""
        junction = self._at_end.get((end.track, end.direction))
        return junction if junction and junction.stem in self.tracks else None

    def junctions_of(self, track_id: str) -> list[Junction]:
        """Those of which it is the stem or the branch."""
        ends = (self._at_end.get((track_id, end)) for end in (-1, 1))
        return [*self.junctions_on(track_id), *(each for each in ends if each and each.stem != track_id)]

    def turnout(self, junction: Junction) -> Stretch:
        """The first stroke of a junction's branch, which must be in the network."""
        branch = self.tracks[junction.branch or ""]
        length = min(max(junction.turnout_length, float(np.diff(branch.s).max())), branch.length)
        low = 0.0 if junction.branch_end < 0 else branch.length - length
        return Stretch(branch.id, low, low + length)

    def allows(self, edit: Edit) -> bool:
        return all(guard(edit) for guard in self.guards)

    def apply(self, edit: Edit) -> None:
        """The edit must have been worked out from the network as it is now."""
        for junction_id in (*edit.removed_junctions, *(junction.id for junction in edit.junctions)):
            if old := self.junctions.pop(junction_id, None):
                self._on_stem[old.stem].remove(old)
                self._at_end.pop((old.branch, old.branch_end), None)
        for track_id in edit.removed_tracks:
            del self.tracks[track_id]
            self.grid.remove(track_id)
            self._pool.remove(track_id)
        for track in edit.tracks:
            self._put(track)
        for junction in edit.junctions:
            self.junctions[junction.id] = self._at_end[junction.branch, junction.branch_end] = junction
            insort(self._on_stem.setdefault(junction.stem, []), junction, key=lambda each: each.s)
        for listener in self.listeners:
            listener(edit)

    def _put(self, track: Track) -> None:
        old, self.tracks[track.id] = self.tracks.get(track.id), track
        if old and old.points is track.points:
            return
        if old:
            self.grid.remove(track.id)
        self.grid.add(track)
        self._pool.put(track)
