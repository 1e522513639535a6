import math

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from vehicleframework.track import strokes
from vehicleframework.track.parts import Track

quick = settings(max_examples=30, derandomize=True, deadline=None)
headings, swerves, chords = st.floats(-math.pi, math.pi), st.floats(-0.5, 0.5), st.floats(8, 60)
START = (10.5, 64.0, -7.5)


def ahead(heading, distance, rise=0.0):
    return START[0] + distance * math.sin(heading), START[1] + rise, START[2] + distance * math.cos(heading)


def laid(arcs, end):
    return Track.through("", "world", strokes.sampled(arcs, START, end, math.radians(6)))


def is_same(heading, other, within):
    return abs(math.remainder(heading - other, math.tau)) < within


@quick
@given(headings, swerves, chords)
def test_a_curve_leaves_along_its_heading_and_turns_twice_the_swerve(heading, swerve, chord):
    end = ahead(heading + swerve, chord)
    track = laid(strokes.curve(START, heading, end), end)
    assert is_same(strokes.end_heading(track, -1), heading + math.pi, 1e-6)
    assert is_same(strokes.end_heading(track, 1), heading + 2 * swerve, 1e-6)
    assert np.diff(track.s) == approx(1, abs=0.07)


@quick
@given(headings, swerves, swerves, chords)
def test_a_double_curve_meets_both_headings(heading, away, back, chord):
    end = ahead(heading, chord)
    first, second = arcs = strokes.double_curve(START, heading + away, end, heading + back)
    assert is_same(second.heading + second.turn, heading + back, 1e-9)
    assert first.at(first.length) == approx(second.start)
    assert is_same(strokes.end_heading(laid(arcs, end), 1), heading + back, 1e-6)


@quick
@given(chords, st.floats(-0.17, 0.17))
def test_a_grade_is_the_desired_one_unless_it_must_be_steeper(chord, slope):
    end = ahead(0, chord, chord * slope)
    _, ups, alongs = np.diff(laid(strokes.straight(START, end), end).points, axis=0).T
    assert np.abs(ups / alongs).max() <= max(abs(slope), math.tan(math.radians(6))) + 1e-9
    assert (np.diff(np.abs(ups)) > -1e-9).all()
