"""Small networks whose lengths can be worked out by hand."""

import math

import numpy as np

from vehicleframework.track import edits
from vehicleframework.track.network import Network
from vehicleframework.track.parts import Junction, Side, Track


def line(start, end):
    return np.linspace(start, end, round(math.dist(start, end)) + 1)


def ring(radius=20, count=120):
    turns = np.linspace(0, math.tau, count + 1)
    points = np.stack((radius * np.cos(turns), np.full(count + 1, 64.0), radius * np.sin(turns)), axis=1)
    points[-1] = points[0]
    return points


def network_of(loop=False, **tracks):
    network = Network()
    for name, points in tracks.items():
        network.apply(edits.lay(Track.through(name, "world", points, loop=loop)))
    return network


def add_branch(network, stem, s, facing, name="branch", thrown=False, by=(6, 0, 8)):
    start = np.array(network.tracks[stem].point_at(s))
    branch = Track.through(name, "world", line(start, start + by))
    junction = Junction(f"to-{name}", "world", stem, s, facing, Side.LEFT, name, branch.length, thrown)
    network.apply(edits.lay(branch, edits.seated(junction, network.tracks[stem])))
    return network


def fork(thrown=False):
    """40 blocks along +Z, with a branch of 10 that leaves at 20."""
    return add_branch(network_of(main=line((0, 64, 0), (0, 64, 40))), "main", 20.0, 1, thrown=thrown)
