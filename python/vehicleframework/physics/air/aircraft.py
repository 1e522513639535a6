"""What every aircraft has, whatever holds it up."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Self

import numpy as np

from vehicleframework.geometry import batched
from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.air.airframe import Airframe
from vehicleframework.physics.air.damage import intact
from vehicleframework.physics.bodies import MAX_TILT, TILT_GRAIN, Bodies, clamp, to_world
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import Controls, FlightState, MotionState
from vehicleframework.physics.table import Column, Flag
from vehicleframework.physics.units import KMH_PER_MS, TICK_S

TICKS_TO_FLY = 10
"""A shorter hop is a bump, and no change of state."""


class Aircraft(Bodies):
    """Triples are pitch up, yaw left and roll left, in radians and ticks, or else world x, y and z.

    `heading` and `tilt` place the solid body, which stays upright. In the air, `attitude` is free of them.
    """

    velocity_ms = Column(3)
    swerve_ms2 = Column(3)
    frame = Column(9)
    """The world directions of left, up and the nose."""
    stick = Column(3)
    """A ninth of Flan's control value: a held key settles at 1."""
    rates = Column(3)
    airborne = Flag()
    air_ticks = Column()
    flying = Flag()
    """`airborne`, less bumps and bounces."""
    pace = Column()
    """The share of a tick that passes for it: less than 1 while terrain is late."""
    far_section = Column(3)
    lever_way = Column()
    lever_ticks = Column()
    rotor_speed = Column()
    """From 0 to 1."""
    manual_collective = Flag()
    held_height = Column()
    hover_share = Column()
    """How much of a VTOL's motion is still that of a helicopter."""

    pitch = Column()
    roll = Column()
    climb = Column()
    viewing = Flag()
    view = Column(2)
    """Heading and elevation."""
    air_brake = Flag()
    on_belly = Flag()
    """Its gear is up."""
    hovering = Flag()
    propellers = Column()
    wings = Column()
    tail = Column()
    rotors = Column()
    tail_rotors = Column()
    steering = Column()

    trim_more = Column(3)
    trim_less = Column(3)
    slew = Column()
    levelling = Column()
    resting_pitch = Column()
    taxi_rate = Column()
    """0 without a real turn rate."""
    reverse_ms = Column()
    empty_kept = Column()
    folds_wings = Flag()

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        airframe = airframe_of(resolved)
        figures, inertia = airframe.figures, airframe.roll_inertia_factor
        self.trim_more[:, 0] = figures.look_up_speed, figures.turn_left_speed, figures.roll_left_speed
        self.trim_less[:, 0] = figures.look_down_speed, figures.turn_right_speed, figures.roll_right_speed
        self.slew = math.radians(inertia or 1)
        self.levelling = airframe.self_levelling * math.sqrt(inertia or 0.5)
        self.resting_pitch = math.radians(min(max(figures.resting_pitch, -45), 45))
        self.taxi_rate = math.radians(figures.turn_rate_deg_s or 0) * TICK_S
        self.reverse_ms = (resolved.reverse_speed_kmh or 0) / KMH_PER_MS
        self.empty_kept = min(max(1 - 0.05 * (figures.empty_drag - 1), 0.7), 1)
        self.folds_wings = figures.fold_wing_for_land
        self.stalls_afloat = ~self.floats

        self.airborne, self.frame = state.airborne, batched.axes(self.attitude.T).reshape(9, -1)
        flight = state.flight or self._centred(state.airborne)
        self._remember(flight)
        if state.airborne:
            self.velocity_ms[:, 0], self.heading, self.tilt[:, 0] = (
                state.velocity_ms,
                flight.heading,
                flight.tilt,
            )
            self.speed_ms, self.climb_ms = self.airspeed_ms, self.velocity_ms[1]
        else:
            self.velocity_ms[::2] = to_world(self.heading, np.array((self.slip_ms, self.speed_ms)))
            pitch, roll = np.array(batched.to_angles(self.attitude.T)[1:]) - self.stance
            tilt = np.array((np.tan(roll) / np.cos(pitch), np.tan(pitch)))
            self.tilt = clamp(np.round(tilt / TILT_GRAIN) * TILT_GRAIN, -MAX_TILT, MAX_TILT)

    def state(self) -> MotionState:
        flight = FlightState(
            stick=tuple(self.stick[:, 0].tolist()),
            rates=tuple(self.rates[:, 0].tolist()),
            stance=tuple(self.stance[:, 0].tolist()),
            heading=self.heading.item(),
            tilt=tuple(self.tilt[:, 0].tolist()),
            lever_way=self.lever_way.item(),
            lever_ticks=self.lever_ticks.item(),
            rotor_speed=self.rotor_speed.item(),
            manual_collective=self.manual_collective.item(),
            height_owed=(self.held_height - self.position[1]).item(),
            hover_share=self.hover_share.item(),
            pace=self.pace.item(),
            air_ticks=self.air_ticks.item(),
            flying=self.flying.item(),
        )
        velocity_ms = tuple(self.velocity_ms[:, 0].tolist())
        return replace(super().state(), airborne=self.airborne.item(), velocity_ms=velocity_ms, flight=flight)

    def gauged(self) -> tuple[Floats, Bools]:
        return self.speed_ms, self.airborne

    def set_keys(self, controls: Controls) -> None:
        super().set_keys(controls)
        self.pitch, self.roll, self.climb = controls.pitch, controls.roll, controls.climb
        yaw, pitch = controls.view or (0, 0)
        self.viewing, self.view[:, 0] = controls.view is not None, (-math.radians(yaw), -math.radians(pitch))

    def set_condition(self, controls: Controls) -> None:
        super().set_condition(controls)
        figures = airframe_of(self.resolved[0]).figures
        self.air_brake = controls.air_brake and figures.has_air_brake
        self.on_belly = controls.gear_up and figures.has_gear and not (controls.setting_down or controls.fate)
        self.hovering = controls.hovering
        left = intact(figures, controls.parts)
        self.propellers, self.wings, self.tail = left.propellers, left.wings, left.tail
        self.rotors, self.tail_rotors, self.steering = left.rotors, left.tail_rotors, left.steering

    def wants_to_move(self) -> Bools:
        opening = (self.lever > 0) | (self.pedal > 0) & ~self.brake
        wants: Bools = self.airborne | self.flying | (self.throttle != 0) | (opening & self.running)
        return wants

    def among(self, chosen: Bools) -> Self:
        """A copy of some rows."""
        return type(self)(self.data.compress(chosen, axis=1), ())

    @contextmanager
    def only(self, chosen: Bools) -> Iterator[Self]:
        """Some rows, to be changed."""
        if chosen.all():
            yield self
        else:
            yield (some := self.among(chosen))
            self.data[:, chosen] = some.data

    @property
    def left(self) -> Floats:
        return self.frame[:3]

    @property
    def up(self) -> Floats:
        return self.frame[3:6]

    @property
    def nose(self) -> Floats:
        return self.frame[6:]

    @property
    def bearing(self) -> Floats:
        """The heading of the nose."""
        bearing: Floats = np.arctan2(self.frame[6], self.frame[8])
        return bearing

    @property
    def bank(self) -> Floats:
        """Positive with the left wing low."""
        bank: Floats = np.arctan2(-self.frame[1], self.frame[4])
        return bank

    @property
    def airspeed_ms(self) -> Floats:
        return batched.length(self.velocity_ms)

    @property
    def nose_speed_ms(self) -> Floats:
        speed: Floats = np.abs(np.add.reduce(self.velocity_ms * self.nose))
        return speed

    def _centred(self, airborne: bool) -> FlightState:
        """One that stands exactly level has just been placed, and has yet to sink to its resting pitch."""
        resting = not airborne and abs(self.nose[1].item()) > 1e-6
        return FlightState(
            stick=(0, 0, 0),
            rates=(0, 0, 0),
            stance=(self.resting_pitch.item() * resting, 0),
            heading=self.heading.item(),
            tilt=(0, 0),
            lever_way=0,
            lever_ticks=0,
            rotor_speed=float(airborne),
            manual_collective=False,
            height_owed=0,
            hover_share=1,
            pace=1,
            air_ticks=TICKS_TO_FLY * airborne,
            flying=airborne,
        )

    def _remember(self, flight: FlightState) -> None:
        self.stick[:, 0], self.rates[:, 0], self.stance[:, 0] = flight.stick, flight.rates, flight.stance
        self.lever_way, self.lever_ticks = flight.lever_way, flight.lever_ticks
        self.rotor_speed, self.manual_collective = flight.rotor_speed, flight.manual_collective
        self.held_height, self.hover_share = self.position[1] + flight.height_owed, flight.hover_share
        self.pace, self.air_ticks, self.flying = flight.pace, flight.air_ticks, flight.flying


def airframe_of(resolved: Resolved) -> Airframe:
    if resolved.airframe is None:
        raise ValueError("the vehicle is not an aircraft")
    return resolved.airframe
