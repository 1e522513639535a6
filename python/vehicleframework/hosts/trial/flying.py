"""A test pilot, who has only what a player has: keys and a view."""

from statistics import fmean

from vehicleframework.content.states import StateKind
from vehicleframework.game.clock import SECOND
from vehicleframework.hosts.trial.rig import VTOL_KEY, Rig
from vehicleframework.physics.resolved import Propulsion

CLIMB_DEG = 15
CLIMB_SECONDS = 10
LONGEST_TAKEOFF_TICKS = 120 * SECOND
CRUISING_Y = 360
"""High enough to sink a little while the speed settles, and in the middle of a section."""
LONGEST_CLIMB_TICKS = 60 * SECOND


def take_off(rig: Rig) -> float | None:
    """The speed in km/h at which it leaves the ground, if it ever does."""
    start_y, lifting_kmh = rig.seen.position.y, None
    rig.driver.look(0, -CLIMB_DEG)
    for _ in range(LONGEST_TAKEOFF_TICKS):
        moved = rig.tick(_upward_key(rig))
        if not rig.state.airborne:
            lifting_kmh = None
        elif lifting_kmh is None:
            lifting_kmh = moved.speed_kmh
        if rig.vehicle.state is StateKind.FLYING and rig.seen.position.y > start_y + 3:
            return lifting_kmh
    return None


def climb(rig: Rig) -> float:
    """Metres a second, in the last second of a climb from take-off."""
    rates = [rig.tick(_upward_key(rig)).climb_ms for _ in range(CLIMB_SECONDS * SECOND)]
    return fmean(rates[-SECOND:])


def cruise(rig: Rig, throttle: float) -> float:
    """Level speed. A helicopter has no throttle to set, and goes flat out from a hover."""
    propulsion = rig.vehicle.blueprint.physics.propulsion
    if propulsion is Propulsion.HELICOPTER:
        rig.driver.look(0, 0)
        rig.restart_clock()
        return rig.until_settled(lambda: "W")
    if propulsion is Propulsion.VTOL:
        rig.driver.button(VTOL_KEY)
    for _ in range(LONGEST_CLIMB_TICKS):
        rig.tick("W")
        if rig.seen.position.y > CRUISING_Y:
            break
    rig.driver.look(0, 0)
    rig.levelled_tick = len(rig.speeds_kmh)
    return rig.until_settled(lambda: rig.lever_key(throttle))


def turn(rig: Rig, seconds: int) -> float:
    """Degrees a second, in the last second of chasing a view to the left."""
    turns = []
    for _ in range(seconds * SECOND):
        rig.driver.look(rig.seen.yaw - 90, 0)
        turns.append(rig.turn_deg("W" if rig.vehicle.hovering else ""))
    return abs(sum(turns[-SECOND:]))


def _upward_key(rig: Rig) -> str:
    return "SPACE" if rig.vehicle.hovering else "W"
