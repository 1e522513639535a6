"""Creatures in a vehicle's way. They do not slow it."""

import numpy as np

from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import to_body, to_world
from vehicleframework.physics.solid.broad import Discs, overlapping
from vehicleframework.physics.solid.impacts import RunOver
from vehicleframework.physics.solid.movers import Movers, solids_of
from vehicleframework.physics.solid.prisms import Prisms, meet
from vehicleframework.physics.units import TICK_S

_FOOTING = 0.25
"""Feet this near the roof are on it, and feet this far over the underside are off the ground."""
_SLOWEST_MS = 0.1
_AHEAD, _ASIDE, _UP = 1.2, 0.4, 0.25
"""A creature is thrown at these multiples of the closing speed."""
_LEAST_ASIDE, _MOST_UP, _FASTEST = 0.15, 0.5, 3.0
"""Blocks per tick."""


def run_over(movers: Movers, creatures: Solids) -> list[RunOver]:
    move = movers.move
    if not move.any():
        return []
    hulls, bodies = Prisms.of(solids_of(movers.after, movers.before.position)), Prisms.of(creatures)
    vehicle, creature = overlapping(Discs.around(hulls, np.hypot(*move[::2])), Discs.around(bodies))
    if not len(vehicle):
        return []
    hulls, bodies, move = hulls[vehicle], bodies[creature], move[:, vehicle]
    meeting = meet(hulls, bodies, move)
    # Keeping to the ground downhill is no fall, however far it goes in a tick.
    climb_ms = np.minimum(movers.before.climb_ms, movers.after.climb_ms)[vehicle]
    closing_ms = np.add.reduce(meeting.normal * (move[0] / TICK_S, climb_ms, move[2] / TICK_S))
    offset = to_body(hulls.heading, (bodies.centre - hulls.centre)[::2])
    hit = (meeting.excess > 0) & (closing_ms > _SLOWEST_MS) & ~_aboard(hulls, bodies, offset)

    push = _push(hulls, meeting.normal, closing_ms * TICK_S, offset)
    return [
        RunOver(
            movers.handles[vehicle[pair]],
            int(creature[pair]),
            float(closing_ms[pair]),
            tuple(push[:, pair].tolist()),
            float(movers.after.throttle[vehicle[pair]]),
        )
        for pair in hit.nonzero()[0].tolist()
    ]


def _aboard(hulls: Prisms, bodies: Prisms, offset: Floats) -> Bools:
    """On the roof, or on a deck within the hull's box."""
    feet = bodies.centre[1] - bodies.half[1] - hulls.centre[1]
    within = (np.abs(offset) < hulls.half[::2]).all(axis=0)
    aboard: Bools = (feet > np.abs(hulls.half[1] - _FOOTING)) | (within & (feet > _FOOTING - hulls.half[1]))
    return aboard


def _push(hulls: Prisms, normal: Floats, closing: Floats, offset: Floats) -> Floats:
    """Ahead of the face that struck, and toward the nearer side."""
    aside = np.where(offset[0] < 0, -1, 1) * np.maximum(_ASIDE * closing, _LEAST_ASIDE)
    level = normal[::2] * _AHEAD * closing + to_world(hulls.heading, np.array((aside, 0 * aside)))
    x, z = level * _FASTEST / np.maximum(np.hypot(*level), _FASTEST)
    return np.array((x, np.minimum(_UP * closing, _MOST_UP), z))
