import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from track.layouts import add_branch, fork, line, network_of, ring
from vehicleframework.track import edits
from vehicleframework.track.parts import Place, Stretch
from vehicleframework.track.walking import Stop, junctions_ahead, open_stretch, walk

quick = settings(max_examples=25, derandomize=True, deadline=None)
signs = st.sampled_from((1, -1))


def test_poses_follow_a_grade_and_face_either_way():
    network = network_of(flat=line((9, 0, 9), (20, 0, 9)), hill=line((0, 64, 0), (0, 70, 8)))
    poses = network.poses_of([Place("hill", 5), Place("hill", 0, -1), Place("flat", 99), Place("hill", 10)])
    assert poses.positions == approx(np.array([(0, 67, 4), (0, 64, 0), (20, 0, 9), (0, 70, 8)]))
    assert np.abs(poses.headings) == approx([0, math.pi, math.pi / 2, 0])
    assert poses.pitches == approx(np.array([1, -1, 0, 1]) * math.asin(0.6))


@quick
@given(st.floats(-300, 300))
def test_poses_wrap_round_a_loop(s):
    network = network_of(loop=True, ring=ring())
    turn = math.tau * s / network.tracks["ring"].length
    poses = network.poses_of([Place("ring", s)])
    assert poses.positions[0] == approx((20 * math.cos(turn), 64, 20 * math.sin(turn)), abs=0.01)
    assert math.remainder(poses.headings[0] + turn, math.tau) == approx(0, abs=1e-3)


@quick
@given(st.floats(-30, 30), st.floats(-30, 30))
def test_the_nearest_place_on_a_ring_lies_on_the_radius(x, z):
    network, gap = network_of(loop=True, ring=ring()), abs(math.hypot(x, z) - 20)
    place = network.nearest("world", (x, 64, z), 6)
    if abs(gap - 6) > 0.02:
        assert (place is None) == (gap > 6)
    if place:
        assert math.dist(network.point(place), (x, 64, z)) == approx(gap, abs=0.02)
    assert network.nearest("nether", (x, 64, z), 6) is None


@pytest.mark.parametrize(
    ("thrown", "route", "reached"),
    [
        (False, {}, Place("main", 25)),
        (True, {}, Place("branch", 5)),
        (True, {"to-branch": False}, Place("main", 25)),
        (False, {"to-branch": True}, Place("branch", 5)),
    ],
)
def test_a_facing_junction_goes_by_the_route_or_else_its_lever(thrown, route, reached):
    assert walk(fork(thrown), Place("main", 15), 10, route).place == approx(reached)


@pytest.mark.parametrize("thrown", [False, True])
@pytest.mark.parametrize("start", [Place("branch", 5), Place("main", 25)])
def test_a_trailing_junction_always_lets_through(thrown, start):
    done = walk(fork(thrown), start, -10)
    assert done.place == approx(Place("main", 15))
    assert done.route == {"to-branch": start.track == "branch"}


def test_ends_and_breaks_stop_a_walk():
    network = fork()
    network.apply(edits.mark(network, "world", {"main": [30]}, broken=True))
    assert walk(network, Place("main", 5), -9)[:3] == (Place("main", 0), -5, Stop.END)
    assert walk(network, Place("main", 25), 9)[:3] == (Place("main", 30), 5, Stop.BREAK)
    assert walk(network, Place("main", 35), -9)[:3] == (Place("main", 31), -4, Stop.BREAK)
    assert walk(network, Place("main", 30), -1).stop is None
    assert walk(network, Place("main", 25), 9, over_breaks=True).place.s == 34
    assert open_stretch(network, Place("main", 25)) == Stretch("main", 20, 30)


def test_only_facing_junctions_within_the_distance_are_ahead():
    assert [each.distance for each in junctions_ahead(fork(), Place("main", 5), 16)] == [15]
    assert not junctions_ahead(fork(), Place("main", 3), 16)
    assert not junctions_ahead(fork(), Place("main", 25, -1), 16)


@quick
@given(
    st.sampled_from((0.0, 0.5, 60.0)), signs, st.booleans(), st.floats(1, 120), signs, st.floats(-120, 120)
)
def test_a_walk_can_be_retraced_by_its_route(at, facing, thrown, s, direction, distance):
    network = add_branch(network_of(loop=True, ring=ring()), "ring", at, facing, thrown=thrown)
    there = walk(network, Place("ring", s, direction), distance)
    back = walk(network, there.place, -there.distance, there.route)
    assert network.point(back.place) == approx(network.point(Place("ring", s)), abs=1e-6)
    assert sum(high - low for _, low, high in there.stretches) == approx(abs(there.distance), abs=1e-9)
    assert len(there.passages) <= 1


def assert_nothing_moves(network, edit):
    places = [
        Place(track.id, s, direction)
        for track in network.tracks.values()
        for s in np.linspace(0.01, track.length - 0.01, 23)
        for direction in (1, -1)
    ]
    lost = {
        each for each in places if any(Stretch(each.track, each.s, each.s).overlaps(it) for it in edit.lost)
    }
    kept = [place for place in places if place not in lost]
    before, frogs = network.poses_of(kept), {k: network.point(j.place) for k, j in network.junctions.items()}
    network.apply(edit)
    after = network.poses_of([edit.moved(place) for place in kept])
    assert after.positions == approx(before.positions)
    assert np.cos(after.headings - before.headings).min() > 0.7
    assert not any(edit.moved(place) for place in lost)
    for junction in network.junctions.values():
        assert network.point(junction.place) == approx(frogs[junction.id])
        assert network.point(network.tracks[junction.branch].end(junction.branch_end)) == approx(
            frogs[junction.id]
        )


@pytest.mark.parametrize("flip_first", [1, -1])
@pytest.mark.parametrize("flip_second", [1, -1])
def test_joining_moves_nothing_and_heals_nothing(flip_first, flip_second):
    first, second = line((0, 64, 0), (0, 64, 20)), line((0, 64, 30), (0, 64, 50))
    network = add_branch(network_of(a=first[::flip_first], b=second[::flip_second]), "b", 7.0, 1)
    network.apply(edits.mark(network, "world", {"b": [3]}, broken=True))
    middle = network.point(Place("b", 3.5))
    ends = network.tracks["a"].end(flip_first), network.tracks["b"].end(-flip_second)
    assert_nothing_moves(network, edits.extend(network, ends[0], line(first[-1], second[0]), ends[1]))
    joined = network.tracks["a"]
    assert (joined.length, "b" in network.tracks, len(network.junctions)) == (50, False, 1)
    assert [joined.point_at(s + 0.5) for s in joined.breaks[0]] == [middle]


@pytest.mark.parametrize("end", [1, -1])
def test_closing_a_loop_moves_nothing(end):
    network = add_branch(network_of(ring=ring()[:101]), "ring", 30.0, 1)
    track = network.tracks["ring"]
    assert_nothing_moves(network, edits.extend(network, track.end(end), ring()[100:][::end], track.end(-end)))
    assert network.tracks["ring"].loop
    assert network.tracks["ring"].points == approx(ring())


@quick
@given(st.booleans(), st.integers(0, 119), st.integers(1, 3))
def test_cutting_moves_nothing(loop, first, count):
    network = add_branch(network_of(loop=loop, ring=ring()), "ring", 30.0, 1)
    segments = {index % 120 if loop else min(index, 119) for index in range(first, first + count)}
    assert_nothing_moves(network, edits.cut(network, "ring", segments, "rest"))
    assert sum(track.segments for track in network.tracks.values()) == 130 - len(segments)
    assert not any(track.loop for track in network.tracks.values())


def test_two_branches_join_into_a_passing_loop():
    network = add_branch(fork(thrown=True), "main", 39.0, -1, name="other", by=(6, 0, -8))
    ends = network.tracks["branch"].end(1), network.tracks["other"].end(1)
    assert_nothing_moves(network, edits.extend(network, ends[0], line((6, 64, 28), (6, 64, 31)), ends[1]))
    assert walk(network, Place("main", 19), 24.5).place == approx(Place("main", 39.5))


def test_deleting_a_stem_frees_its_branch():
    network = fork()
    network.apply(edits.delete(network, "main"))
    assert (list(network.tracks), network.junctions) == (["branch"], {})
    assert network.nearest("world", (0, 64, 5), 3) is None
