"""Each function works out an `Edit` and changes nothing. None of them moves a rail that stays."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from vehicleframework.geometry.types import Floats
from vehicleframework.track.change import ROUNDING, Edit, Move
from vehicleframework.track.network import Network
from vehicleframework.track.parts import Junction, Place, Stretch, Track


class _Run(NamedTuple):
    """The points of a track from one index to another, which may be the lesser."""

    track: Track
    first: int
    last: int

    @property
    def sign(self) -> int:
        return 1 if self.last > self.first else -1

    @property
    def stretch(self) -> Stretch:
        low, high = sorted(self.track.s[[self.first, self.last]].tolist())
        return Stretch(self.track.id, low, high)

    def indices(self, *, of_points: bool) -> range:
        low, high = sorted((self.first, self.last))
        return range(low, high + of_points)[:: self.sign]


def lay(track: Track, junction: Junction | None = None) -> Edit:
    """A new track, which may be the branch of a new junction."""
    return Edit(track.world, (track,), (junction,) if junction else ())


def extend(network: Network, end: Place, points: Floats, other_end: Place | None = None) -> Edit:
    """Lay `points` from one free `Track.end`. With another, they join two tracks or close a loop."""
    track = network.tracks[end.track]
    fresh = Track.through("", track.world, points)
    runs = [_whole(track, end.direction), _whole(fresh, 1)]
    loop = other_end is not None and other_end.track == track.id
    if other_end and not loop:
        runs.append(_whole(network.tracks[other_end.track], -other_end.direction))
    if end.direction < 0:
        runs = [_Run(each, last, first) for each, first, last in (runs if loop else runs[::-1])]
    return _rebuild(network, track, {track.id: runs}, (), loop=loop)


def attach(network: Network, end: Place, points: Floats, junction: Junction) -> Edit:
    """Lay `points` from a free end to a new junction, whose branch that track becomes."""
    edit = extend(network, end, points)
    stem, s, facing = edit.moved(junction.place) or junction.place
    junction = replace(junction, stem=stem, s=s, facing=facing, branch=end.track, branch_end=end.direction)
    return replace(edit, junctions=(*edit.junctions, junction))


def cut(network: Network, track_id: str, segments: Iterable[int], spare_id: str) -> Edit:
    """Take up segments that adjoin. A loop opens. If a track falls in two, `spare_id` names the second."""
    track = network.tracks[track_id]
    stays = np.ones(track.segments, bool)
    stays[list(segments)] = False
    kept, lost = _runs(track, stays), [run.stretch for run in _runs(track, ~stays)]
    groups = [kept[::-1]] if track.loop and kept else [[run] for run in kept]
    return _rebuild(network, track, dict(zip((track_id, spare_id), groups, strict=False)), lost)


def delete(network: Network, track_id: str) -> Edit:
    """Its junctions go too. Its branches stay, as plain tracks."""
    track = network.tracks[track_id]
    return _rebuild(network, track, {}, [Stretch(track_id, 0.0, track.length)])


def mark(network: Network, world: str, segments: Mapping[str, Sequence[int]], *, broken: bool) -> Edit:
    """Break or mend segments, which are given by track id."""
    tracks = []
    for track_id, indices in segments.items():
        flags = network.tracks[track_id].broken.copy()
        flags[list(indices)] = broken
        tracks.append(replace(network.tracks[track_id], broken=flags))
    return Edit(world, tuple(tracks))


def throw(junction: Junction, *, thrown: bool) -> Edit:
    return Edit(junction.world, junctions=(replace(junction, thrown=thrown),))


def seated(junction: Junction, stem: Track) -> Junction:
    """On a loop's seam, a junction has the `s` at which a train that faces it leaves the seam."""
    if stem.loop and abs(junction.s - stem.end(junction.facing).s) <= ROUNDING:
        return replace(junction, s=stem.end(-junction.facing).s)
    return junction


def _whole(track: Track, sign: int) -> _Run:
    return _Run(track, 0, track.segments) if sign > 0 else _Run(track, track.segments, 0)


def _runs(track: Track, chosen: np.ndarray) -> list[_Run]:
    edges = np.flatnonzero(np.diff(chosen, prepend=False, append=False)).reshape(-1, 2)
    return [_Run(track, first, last) for first, last in edges.tolist()]


def _rebuild(
    network: Network,
    old: Track,
    made: Mapping[str, list[_Run]],
    lost: Sequence[Stretch],
    *,
    loop: bool = False,
) -> Edit:
    tracks, moves = [], []
    for track_id, runs in made.items():
        tracks.append(track := _assemble(replace(old, id=track_id, loop=loop), runs))
        index = 0
        for run in runs:
            start, index = index, index + abs(run.last - run.first)
            if run.track.id:
                moves.append(
                    Move(run.stretch, track, float(track.s[start if run.sign > 0 else index]), run.sign)
                )
    sources = dict.fromkeys((old.id, *(move.old.track for move in moves)))
    removed = tuple(track_id for track_id in sources if track_id not in made)
    edit = Edit(old.world, tuple(tracks), removed_tracks=removed, moves=tuple(moves), lost=tuple(lost))
    before = {each.id: each for track_id in sources for each in network.junctions_of(track_id)}
    after = {junction_id: _follow(network, edit, each) for junction_id, each in before.items()}
    return replace(
        edit,
        junctions=tuple(each for each in after.values() if each and each != before[each.id]),
        removed_junctions=tuple(junction_id for junction_id, each in after.items() if each is None),
    )


def _assemble(like: Track, runs: list[_Run]) -> Track:
    """Where two runs meet, the point is the older track's."""
    points, extras = [], []
    for number, run in enumerate(runs):
        shares_first = number > 0 and (not run.track.id or bool(runs[number - 1].track.id))
        shares_last = number < len(runs) - 1 and not run.track.id
        indices = run.indices(of_points=True)[int(shares_first) : -1 if shares_last else None]
        points.append(run.track.points[indices])
        extras.append(run.track.point_extras[indices])
    return replace(
        like,
        points=np.concatenate(points),
        point_extras=np.concatenate(extras),
        broken=np.concatenate([run.track.broken[run.indices(of_points=False)] for run in runs]),
        segment_extras=np.concatenate(
            [run.track.segment_extras[run.indices(of_points=False)] for run in runs]
        ),
        extras={key: value for run in (*runs, _whole(like, 1)) for key, value in run.track.extras.items()},
    )


def _follow(network: Network, edit: Edit, junction: Junction) -> Junction | None:
    if (place := edit.moved(junction.place)) is None:
        return None
    junction = replace(junction, stem=place.track, s=place.s, facing=place.direction)
    if branch := network.tracks.get(junction.branch or ""):
        if (end := edit.moved(branch.end(junction.branch_end))) is None:
            return None
        junction = replace(junction, branch=end.track, branch_end=end.direction)
    stem = next((track for track in edit.tracks if track.id == junction.stem), None)
    return seated(junction, stem) if stem else junction
