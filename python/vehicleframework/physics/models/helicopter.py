"""Flan's hover model: lift along the mast, and drags that meet it at top speed and at the climb rate.

Speeds are in blocks per tick, and lift is in multiples of the weight.
"""

import math

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.air import hover_pilot
from vehicleframework.physics.air.aircraft import Aircraft, airframe_of
from vehicleframework.physics.air.controls import HELD_KEY_RATE, self_levelling, work_lever, work_stick
from vehicleframework.physics.air.performance import HOVER_GRAVITY, damping, hover_push
from vehicleframework.physics.air.wheels import TAXI_MS, hold_stance, roll_along
from vehicleframework.physics.bodies import approach, clamp
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.table import Column, Flag, Table
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK, TICK_S
from vehicleframework.terrain.cache import Terrain

_CRUISE_COLLECTIVE = 0.99
"""The rest is kept for holding the height."""
_LEAST_UPRIGHT = 0.35
_HARDEST_BRAKING = 12 * TICK_S**2
_FASTEST_ASSISTED_CLIMB_MS = 30.0
_UNSTICK = 0.01


class Rotor(Table):
    most_lift = Column()
    top_speed = Column()
    linear_drag = Column()
    square_drag = Column()
    level_lean = Column()
    """The sine of the tilt within which drift is braked."""
    climb_drag = Column()
    sink_drag = Column()
    wheeled = Flag()

    def load(self, resolved: Resolved) -> None:
        airframe = airframe_of(resolved)
        figures, lift = airframe.figures, airframe.lift_to_weight or 1
        self.most_lift, self.wheeled = lift, figures.has_gear
        self.level_lean = min(max(0.6 * hover_push(lift) / (HOVER_GRAVITY * lift), 0.01), 0.3)
        if figures.max_speed_kmh:
            self.top_speed = top_speed = figures.max_speed_kmh / KMH_PER_BLOCK_TICK
            self.square_drag = max(0.001, hover_push(lift) / top_speed) / top_speed
        else:
            self.linear_drag = damping(0.01 * figures.drag)
            self.top_speed = HOVER_GRAVITY * lift / self.linear_drag
        if figures.climb_rate_ms:
            per_weight = HOVER_GRAVITY / (figures.climb_rate_ms * TICK_S)
            self.climb_drag, self.sink_drag = max(1e-4, (lift - 1) * per_weight), max(0.001, per_weight)
        else:
            self.climb_drag = self.sink_drag = max(0.1, damping(0.05 * figures.drag))

    def drive(self, rows: Aircraft, terrain: Terrain) -> None:
        bite = rows.rotor_speed**2 * rows.rotors
        lean = self._work_collective(rows, terrain, bite)
        authority = bite * np.minimum(1, self.most_lift)
        full_rates = np.tile(HELD_KEY_RATE * authority, (3, 1))
        spin = -math.radians(10) * rows.throttle * (rows.tail_rotors == 0) * bite
        bias = np.array((np.zeros(len(rows)), spin, self_levelling(rows, authority)))
        work_stick(rows, hover_pilot.stick_keys(rows, full_rates, lean), full_rates, bias)

        lift = self._lift(rows.throttle) * bite
        rows.airborne |= lift > 1
        rows.velocity_ms = self._velocity(rows, lift) / TICK_S
        if not rows.airborne.all():
            self._taxi(rows)

    def drag(self, speed: Floats) -> Floats:
        """What level flight loses in a tick, for each unit of speed that it keeps."""
        drag: Floats = self.linear_drag + self.square_drag * speed
        return drag

    def _lift(self, collective: Floats) -> Floats:
        """Half the lever hovers."""
        hover = np.minimum(1, self.most_lift)
        lift: Floats = hover * np.minimum(2 * collective, 1)
        return lift + (self.most_lift - hover) * np.maximum(2 * collective - 1, 0)

    def _work_collective(self, rows: Aircraft, terrain: Terrain, bite: Floats) -> Floats:
        """The assist solves `_velocity` for the lever. Returns the sine of the tilt that it can afford."""
        rows.manual_collective = (
            (rows.manual_collective | (rows.lever != 0)) & (rows.climb == 0) & rows.driven
        )
        work_lever(rows, rows.lever)
        hover = np.minimum(1, self.most_lift)
        spare = np.maximum(self.most_lift - hover, 1e-9)
        best_ms = clamp(spare * HOVER_GRAVITY / self.climb_drag / TICK_S, 1, _FASTEST_ASSISTED_CLIMB_MS)
        wanted = hover_pilot.wanted_climb_ms(rows, terrain, best_ms) * TICK_S

        eager = 2 * wanted - rows.velocity_ms[1] * TICK_S
        upward = 1 + eager * np.where(eager < 0, self.sink_drag, self.climb_drag) / HOVER_GRAVITY
        lift = upward / np.maximum(rows.up[1] * bite, 1e-3) * (rows.up[1] > 0)
        collective = np.where(lift < hover, lift / hover, 1 + (lift - hover) / spare) / 2
        collective = clamp(collective, 0, rows.engine_health) * (rows.airborne | (rows.climb > 0))
        assisted = rows.driven & rows.running & ~rows.manual_collective
        rows.throttle = np.where(assisted, collective, rows.throttle)

        needed = 1 + np.maximum(wanted, 0) * self.climb_drag / HOVER_GRAVITY
        available = self._lift(_CRUISE_COLLECTIVE * rows.engine_health) * bite
        lean: Floats = np.sqrt(1 - clamp(needed / np.maximum(available, 1e-9), _LEAST_UPRIGHT, 1) ** 2)
        return lean

    def _velocity(self, rows: Aircraft, lift: Floats) -> Floats:
        velocity, up, collective = rows.velocity_ms * TICK_S, rows.up, rows.throttle
        speed = np.hypot(*velocity[::2])
        pushed = velocity[::2] + up[::2] * (HOVER_GRAVITY * lift * collective**2)
        pushed_speed = np.maximum(np.hypot(*pushed), 1e-12)
        free = pushed_speed / (1 + self.drag(speed))
        level = 1 - np.minimum(1, np.hypot(*up[::2]) / self.level_lean)
        governed = np.maximum(collective * self.top_speed, speed / 1.12)
        braked = np.maximum(np.minimum(pushed_speed / (1 + 0.12 * level), governed), speed - _HARDEST_BRAKING)
        velocity[::2] = pushed * (np.minimum(free, braked) / pushed_speed)

        excess = up[1] * lift - 1
        drag = np.where(excess < 0, self.sink_drag, self.climb_drag)
        haste = np.maximum(1, 0.1 / drag)
        climb = (velocity[1] + HOVER_GRAVITY * excess * haste) / (1 + drag * haste)
        # On a slope the mast leans, and the craft must leave the ground before it can level.
        velocity[1] = np.where(
            (lift > 1) & ~rows.flying & (rows.climb > 0), np.maximum(climb, _UNSTICK), climb
        )
        return velocity

    def _taxi(self, rows: Aircraft) -> None:
        always = np.ones(len(rows), np.bool_)
        hold_stance(rows, pitching=~always, resting=always)
        taxiing = self.wheeled & rows.running & (rows.pedal > 0)
        speed_ms = approach(rows.speed_ms, np.where(taxiing, TAXI_MS, 0), np.where(taxiing, 2, 6) * TICK_S)
        roll_along(rows, speed_ms, backing=self.wheeled & (rows.pedal < 0))


class Helicopter(Aircraft):
    rotor = Column(Rotor.width)

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        Rotor(self.rotor).load(resolved)

    def drive(self, terrain: Terrain) -> None:
        self.spin_rotor()
        Rotor(self.rotor).drive(self, terrain)

    def spin_rotor(self) -> None:
        running = self.running
        self.rotor_speed = approach(
            self.rotor_speed, running.astype(np.float64), np.where(running, 1 / 60, 1 / 100)
        )

    def wants_to_move(self) -> Bools:
        wants: Bools = super().wants_to_move() | (self.rotor_speed != self.running)
        return wants
