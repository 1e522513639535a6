import math
import random
from itertools import pairwise

import pytest
from pytest import approx

from track.layouts import add_branch, line, network_of
from vehicleframework.physics.rail.layout import Rake, lay_out, leeway, roll
from vehicleframework.physics.state import Berth
from vehicleframework.track import edits
from vehicleframework.track.parts import Place

RAKE = Rake((2.0, 5.0, 4.0, 6.0, 1.0), height=0.0)


def yard():
    """60 blocks along +Z. Branches of 25 leave at 20 backwards to +X, and at 32 forwards to -X."""
    network = network_of(main=line((0, 64, 0), (0, 64, 60)))
    add_branch(network, "main", 20.0, -1, name="east", by=(15, 0, -20))
    return add_branch(network, "main", 32.0, 1, name="west", by=(-15, 0, 20))


def distance_along(point):
    """From the south end of whichever way it lies on, worked out from the point alone."""
    x, _, z = point
    return z if abs(x) < 1e-9 else 20 - x / 0.6 if x > 0 else 32 - x / 0.6


@pytest.mark.parametrize("seed", range(4))
def test_no_shunting_and_no_lever_parts_a_train_or_changes_its_spacing(seed):
    network, dice = yard(), random.Random(seed)
    layout, head = lay_out(network, RAKE, Berth(Place("main", 32.0))), 32.0
    for _ in range(150):
        junction = network.junctions[dice.choice(("to-east", "to-west"))]
        network.apply(edits.throw(junction, thrown=not junction.thrown))
        before = [network.point(place) for place in layout.places]
        distance = dice.choice((dice.uniform(-9, 9), dice.randint(1, 9), -dice.randint(1, 9)))
        back, ahead = leeway(network, RAKE, layout)
        shifted = layout.shifted(distance)
        layout, gone = roll(network, RAKE, layout, distance)
        head += gone

        points = [network.point(place) for place in layout.places]
        along = list(map(distance_along, points))
        assert along[1] == approx(head)
        assert [first - second for first, second in pairwise(along)] == approx(RAKE.gaps)
        assert all(math.dist(*pair) <= abs(gone) + 1e-6 for pair in zip(before, points, strict=True))
        assert all(
            math.dist(*pair) > 0.9 * gap for pair, gap in zip(pairwise(points), RAKE.gaps, strict=True)
        )
        assert len({place.track for place, at in zip(layout.places, along, strict=True) if at > 32.01}) <= 1
        assert len({place.track for place, at in zip(layout.places, along, strict=True) if at < 19.99}) <= 1
        if -back <= distance <= ahead:
            assert [network.point(place) for place in shifted.places] == list(map(approx, points))
