"""What every awake vehicle has, whatever drives it. A motion model is a subclass."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from vehicleframework.content.scripts import DeathKind
from vehicleframework.geometry import batched
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import Controls, MotionState, condition_of
from vehicleframework.physics.table import Column, Flag, Table
from vehicleframework.physics.units import KMH_PER_MS, TICK_S
from vehicleframework.terrain.cache import Terrain

TILT_GRAIN = 1 / 256
"""Tilts are multiples of this, so they stop changing at rest and survive the trip through a quaternion."""
MAX_TILT = 119 * TILT_GRAIN
"""Just under the tangent of 25°."""
SINKING_SPEED = 0.03
"""Blocks per tick, for a vehicle whose fate is to sink."""
_WATER_RADIUS = 7.5
"""A floating hull's least `radius`, so that the terrain that it asks for holds the water that it senses."""


class Bodies(Table):
    """Pairs are across (+ is left) and along (+ is forward), or world x and z. Lengths are in blocks."""

    handle = Column()
    world = Column()

    position = Column(3)
    attitude = Column(4)
    heading = Column()
    """Radians to the left of +Z."""
    tilt = Column(2)
    """The rise of the underside per block."""
    stance = Column(2)
    """Radians of pitch, and of the rise of the left side, by which only the drawn body leans further."""
    slip_ms = Column()
    speed_ms = Column()
    climb_ms = Column()
    turn = Column()
    """Radians to the left in this tick."""
    grade = Column()
    """The rise of the ground per block forward, over the last few blocks."""
    throttle = Column()
    pedalled = Flag()
    wet = Flag()
    afloat = Flag()
    wrecked = Flag()
    """Its own motion has destroyed it."""
    smashed = Flag()
    """It has struck something in this tick."""
    aloft = Flag()
    """A vehicle without `physics:` is clear of ground and water."""
    railed = Flag()
    placed = Flag()
    """It was put down, and has yet to come to rest on anything."""

    self_borne = Flag()
    own_rise = Column()
    """The blocks by which wings, legs or a hitch raise a `self_borne` body in this tick."""

    over_water = Flag()
    immersed = Flag()
    sunk = Column()
    """How far a floating hull's waterline is under the surface."""
    wanted_rise = Column()
    """The blocks per tick at which the water would lift it."""

    lever = Column()
    pedal = Column()
    steer = Column()
    brake = Flag()
    powered = Flag()
    driven = Flag()
    engine_health = Column()
    setting_down = Flag()
    flooding = Column()
    doomed = Flag()
    """It has a fate of any kind."""
    sinking = Flag()
    crashing = Flag()

    outline = Column(8)
    """Least and greatest pairs: of the hull, then of its wheels."""
    floor = Column()
    roof = Column()
    radius = Column()
    follows_terrain = Flag()
    upright = Flag()
    step_height = Column()
    snap_speed = Column()
    climb_lead_ticks = Column()
    climb_lead_factor = Column()
    gravity = Column()
    max_fall_speed = Column()
    air_drag = Column()
    speed_limit_ms = Column()
    can_float = Flag()
    can_fly = Flag()
    stalls_afloat = Flag()
    floats = Flag()
    waterline = Column()
    rise_speed = Column()
    climbs_water = Flag()
    boat = Flag()

    reported = Flag()
    """The game has been told of `reach` and `afloat` before."""
    reach = Column(6)
    surveyed = Column(6)
    surveyed_at = Column()
    """The terrain's revision when all of the `surveyed` sections were known, or 0."""

    def __init__(self, data: Floats, resolved: Sequence[Resolved]) -> None:
        self.data, self.resolved = data, resolved

    @classmethod
    def single(cls, resolved: Resolved, state: MotionState) -> Self:
        row = cls(np.zeros((cls.width, 1)), [resolved])
        with np.errstate(all="ignore"):
            row.load(resolved, state)
        return row

    def halves(self) -> list[Self]:
        """Views of the rows."""
        spans = slice(len(self) // 2), slice(len(self) // 2, None)
        return [type(self)(self.data[:, span], self.resolved[span]) for span in spans]

    def load(self, resolved: Resolved, state: MotionState) -> None:
        """Fills a table of one row."""
        hull, suspension = resolved.hull, resolved.suspension
        self.outline[:, 0] = (*hull.low[::2], *hull.high[::2], *hull.wheels_low, *hull.wheels_high)
        self.floor, self.roof = hull.low[1], hull.high[1]
        self.radius = np.hypot(*self.extent)
        self.follows_terrain, self.step_height = suspension.follows_terrain, suspension.step_height
        self.snap_speed, self.climb_lead_ticks = suspension.snap_speed, suspension.climb_lead_ticks
        self.climb_lead_factor, self.air_drag = suspension.climb_lead_factor, suspension.air_drag
        self.gravity, self.max_fall_speed = suspension.gravity, suspension.max_fall_speed
        self.speed_limit_ms = resolved.speed_limit_kmh / KMH_PER_MS
        self.can_float, self.stalls_afloat = resolved.can_float, resolved.stalls_afloat
        self.upright = suspension.upright
        if flotation := resolved.flotation:
            self.floats, self.waterline, self.rise_speed = True, flotation.waterline, flotation.rise_speed
            self.climbs_water, self.boat = flotation.climbs, flotation.boat
            self.radius = np.maximum(self.radius, _WATER_RADIUS + np.maximum(self.waterline - self.roof, 0))

        self.position[:, 0], self.attitude[:, 0] = state.position, state.attitude
        self.heading, pitch, roll = batched.to_angles(self.attitude.T)
        tilt = np.array((np.tan(roll) / np.cos(pitch), np.tan(pitch))) * ~self.upright
        self.tilt = np.clip(np.round(tilt / TILT_GRAIN) * TILT_GRAIN, -MAX_TILT, MAX_TILT)
        self.speed_ms, self.slip_ms, self.climb_ms = state.speed_ms, state.slip_ms, state.climb_ms
        self.throttle, self.pedalled, self.placed = state.throttle, state.pedalled, not state.airborne

    def state(self) -> MotionState:
        """Reads a table of one row."""
        x, y, z = self.position[:, 0].tolist()
        w, i, j, k = self.attitude[:, 0].tolist()
        return MotionState(
            (x, y, z),
            (w, i, j, k),
            speed_ms=self.speed_ms.item(),
            climb_ms=self.climb_ms.item(),
            throttle=self.throttle.item(),
            slip_ms=self.slip_ms.item(),
            pedalled=self.pedalled.item(),
        )

    def gauged(self) -> tuple[Floats, Bools]:
        """For all rows, the `speed_ms` and `airborne` that `state` gives."""
        return self.speed_ms, np.zeros(len(self), np.bool_)

    def set_controls(self, controls: Controls, last: Controls | None = None) -> None:
        """For a table of one row. Mostly only the keys have changed since the `last`."""
        if last is None or condition_of(controls) != condition_of(last):
            self.set_condition(controls)
        self.set_keys(controls if self.driven.item() else _hands_off(controls))

    def set_condition(self, controls: Controls) -> None:
        fate = controls.fate
        self.doomed, self.sinking, self.crashing = bool(fate), fate is DeathKind.SINK, fate is DeathKind.CRASH
        self.setting_down, self.flooding = controls.setting_down and not fate, controls.flooding
        helpless = bool(fate) or controls.setting_down
        self.driven, self.powered = controls.driven and not helpless, controls.powered and not helpless
        self.engine_health = controls.engine_health

    def set_keys(self, controls: Controls) -> None:
        self.lever, self.pedal, self.steer = controls.lever, controls.pedal, controls.steer
        self.brake = controls.brake

    def drive(self, terrain: Terrain) -> None:
        """Sets this tick's `speed_ms`, `slip_ms` and `turn`. The ground then has its say."""
        raise NotImplementedError

    def before_move(self) -> None:
        """Its velocity is final, and the ground or the water is about to move it."""

    def after_move(self, before: Self, terrain: Terrain) -> None:
        """`before` has the same rows as the tick began."""

    def wants_to_move(self) -> Bools:
        pressed = (self.lever != 0) | (self.pedal != 0)
        wants: Bools = (self.throttle != 0) | (self.turn != 0) | (pressed & self.running & ~self.brake)
        return wants

    def set_velocity(self, slip_ms: Floats, speed_ms: Floats, turn: Floats) -> None:
        """Wheels in the air change nothing: such a body keeps its momentum, less the air's drag."""
        flying = self.follows_terrain & (self.climb_ms < 0) & ~self.immersed
        self.slip_ms = np.where(flying, self.slip_ms * self.air_drag, slip_ms)
        self.speed_ms = np.where(flying, self.speed_ms * self.air_drag, speed_ms)
        self.turn = np.where(flying, 0, turn)

    def limit_speed(self, most_ms: Floats) -> None:
        share = np.minimum(1, most_ms / np.maximum(self.ground_speed_ms, 1e-9))
        self.slip_ms *= share
        self.speed_ms *= share

    @property
    def angles(self) -> Floats:
        """All that `attitudes` depends on."""
        return np.concatenate((self.heading[None], self.tilt, self.stance))

    def attitudes(self) -> Floats:
        """The `[n, 4]` quaternions of `heading`, `tilt` and `stance`."""
        pitch, roll = self.ground_angles + self.stance
        return batched.from_angles(self.heading, pitch, roll)

    @property
    def ground_angles(self) -> Floats:
        """`tilt`, in the terms of `stance`."""
        pitch = np.arctan(self.tilt[1])
        return np.array((pitch, np.arctan(self.tilt[0] * np.cos(pitch))))

    @property
    def worlds(self) -> Ints:
        return self.world.astype(np.int64)

    @property
    def running(self) -> Bools:
        return self.powered & ~(self.afloat & self.stalls_afloat)

    @property
    def buoyed(self) -> Bools:
        """Borne by water, and not merely under it."""
        return self.afloat & self.floats

    @property
    def ground_speed_ms(self) -> Floats:
        speed: Floats = np.hypot(self.slip_ms, self.speed_ms)
        return speed

    @property
    def travel(self) -> Floats:
        """Blocks across and along in this tick."""
        return np.array((self.slip_ms, self.speed_ms)) * TICK_S

    @property
    def size(self) -> Floats:
        """The hull's width and length."""
        return self.outline[2:4] - self.outline[:2]

    @property
    def dip(self) -> Floats:
        """How far its tilt takes the lowest wheel below `floor`."""
        across, along = np.minimum(self.tilt * self.outline[4:6], self.tilt * self.outline[6:])
        dip: Floats = -across - along
        return dip

    @property
    def draught(self) -> Floats:
        """How far the solid body reaches below the waterline."""
        return np.maximum(self.waterline - self.floor, 0)

    @property
    def extent(self) -> Floats:
        """How far the hull reaches from the origin, across and along."""
        extent: Floats = np.maximum(np.abs(self.outline[:2]), np.abs(self.outline[2:4]))
        return extent


def _hands_off(controls: Controls) -> Controls:
    return Controls(brake=controls.brake or bool(controls.fate))


def to_world(heading: Floats, pair: Floats) -> Floats:
    cos, sin = np.cos(heading), np.sin(heading)
    return np.array((pair[0] * cos + pair[1] * sin, pair[1] * cos - pair[0] * sin))


def to_body(heading: Floats, pair: Floats) -> Floats:
    return to_world(-heading, pair)


def clamp(value: Floats, least: Floats | float, most: Floats | float) -> Floats:
    """`np.clip`, at a third of its fixed cost."""
    clamped: Floats = np.minimum(np.maximum(value, least), most)
    return clamped


def approach(value: Floats, target: Floats | float, step: Floats | float) -> Floats:
    """Moves toward the target by at most `step`, and lands on it exactly."""
    landed: Floats = np.minimum(np.maximum(target, value - step), value + step)
    return landed
