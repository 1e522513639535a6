"""What Flan's ground vehicles and hulls share: pedals, the lever, the brake, steering and surfaces."""

import math
from dataclasses import dataclass, replace

import numpy as np

from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.bodies import approach, clamp, to_body
from vehicleframework.physics.marine.vessel import Vessel
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.senses import wheel_surfaces
from vehicleframework.physics.state import Controls, MotionState
from vehicleframework.physics.table import Column, Flag
from vehicleframework.physics.traction import SURFACE_GRIP, SURFACE_RECOVERY, SURFACE_SPEED, TRACTION
from vehicleframework.physics.units import KMH_PER_MS, TICK_S
from vehicleframework.terrain.cache import Terrain

_PEDAL_HOLD_TICKS = 10
_CREEP_MS = 0.04
_NOTCHES = 10


@dataclass(frozen=True, slots=True)
class Rolling:
    """What a tick's drive starts from. The speeds are in the frame of the hull once it has turned."""

    slip_ms: Floats
    speed_ms: Floats
    turn: Floats
    demand: Floats
    """The throttle, or 0 while braked or switched off."""
    grip: Floats
    surface_speed: Floats


class FlansGround(Vessel):
    steering = Column()
    """A ninth of Flan's control value: a held key settles at 1."""
    lever_way = Column()
    lever_ticks = Column()
    released_ticks = Column()
    wheels_left = Column()
    """The share of its drive that its wheels or tracks still give."""
    steering_left = Column()

    target_ms = Column()
    reverse_target_ms = Column()
    track_throttle = Column()
    reverse_track_throttle = Column()
    pedal_step = Column()
    throttle_decay = Column()
    braking_modifier = Column()
    turn_left = Column()
    turn_right = Column()
    tank = Flag()
    turn_rate = Column()
    """Radians per tick; 0 where the legacy steering applies."""
    turn_reference_ms = Column()
    surface_traction = Flag()
    recovery = Column()

    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        handling = resolved.handling
        assert handling is not None
        assert resolved.drive_type is not None
        self.steering = state.steering
        self.target_ms = handling.target_kmh / KMH_PER_MS
        self.reverse_target_ms = handling.reverse_target_kmh / KMH_PER_MS
        self.track_throttle = handling.track_throttle
        self.reverse_track_throttle = handling.reverse_track_throttle
        self.pedal_step, self.throttle_decay = handling.pedal_step, handling.throttle_decay
        self.braking_modifier, self.tank = handling.braking_modifier, handling.tank
        self.turn_left, self.turn_right = handling.turn_left, handling.turn_right
        self.turn_rate = math.radians(handling.turn_rate_deg_s or 0) * TICK_S
        self.turn_reference_ms = (handling.turn_reference_kmh or 1) / KMH_PER_MS
        self.surface_traction = handling.surface_traction
        self.recovery = TRACTION[resolved.drive_type].recovery

    def state(self) -> MotionState:
        return replace(super().state(), steering=self.steering.item())

    def set_condition(self, controls: Controls) -> None:
        super().set_condition(controls)
        handling = self.resolved[0].handling
        assert handling is not None
        lost = {part for part, left in controls.parts.items() if left <= 0}
        tracks = len({"lefttrack", "righttrack"} - lost) / 2
        wheels = [part not in lost for part in handling.driven_wheels] or [True]
        self.wheels_left = sum(wheels) / len(wheels) if tracks == 1 else 0
        self.steering_left = 0 if "steering" in lost else tracks if handling.tank else 1

    def set_keys(self, controls: Controls) -> None:
        super().set_keys(controls)
        if (way := controls.notch) and not (controls.brake or controls.pedal):
            passed = math.floor(way * self.throttle.item() * _NOTCHES + 1e-6)
            self.throttle, self.pedalled = way * min(passed + 1, _NOTCHES) / _NOTCHES, False

    def drive(self, terrain: Terrain) -> None:
        cap = np.minimum(self.engine_health, self.throttle_cap(terrain))
        self._work_throttle(cap * (self.driven & self.running))
        grip, surface_speed = self._surface(terrain)
        demand = self._demand()
        turn, slip_ms, speed_ms = np.zeros(len(self)), self.slip_ms, self.speed_ms
        if self.steer.any() or self.steering.any():
            turn = self._yaw(grip)
            slip_ms, speed_ms = to_body(turn, np.array((slip_ms, speed_ms)))
        slip_ms, speed_ms = self.roll(Rolling(slip_ms, speed_ms, turn, demand, grip, surface_speed))

        # However little else slows it, a vehicle on land without demand loses at least this much.
        stopping = self.brake | ~self.driven | ~self.running
        slowing_ms2 = np.where(stopping, 6, np.where(self.tank, 4, 1.5)) * grip * ~self.buoyed
        fastest_ms = np.maximum(np.abs(self.speed_ms) - slowing_ms2 * TICK_S, 0)
        speed_ms = np.where(demand == 0, clamp(speed_ms, -fastest_ms, fastest_ms), speed_ms)
        moving = (demand != 0) | (np.hypot(slip_ms, speed_ms) >= _CREEP_MS)
        self.set_velocity(slip_ms * (moving & (np.abs(slip_ms) > 1e-4)), speed_ms * moving, turn)
        self.hold_aground(terrain)

    def roll(self, rolling: Rolling) -> tuple[Floats, Floats]:
        """The next sideways and forward speeds."""
        raise NotImplementedError

    def wants_to_move(self) -> Bools:
        pivots = self.tank & self.running & ~self.brake & (self.steer * self.steering_left != 0)
        wants: Bools = super().wants_to_move() | pivots
        return wants

    def _work_throttle(self, cap: Floats) -> None:
        way = np.where(self.brake, -np.sign(self.throttle), self.lever * (self.pedal == 0))
        throttle = self._sweep_lever(way) if way.any() else self.throttle.copy()
        self.lever_way = way

        pedal = self.pedal * ~self.brake
        throttle += pedal * self.pedal_step * np.where(pedal * throttle < 0, self.braking_modifier, 1)
        self.pedalled = (pedal != 0) | self.brake | (self.pedalled & (way == 0))
        self.released_ticks = (self.released_ticks + 1) * (pedal == 0)
        fading = self.pedalled & ~self.brake & (self.released_ticks > _PEDAL_HOLD_TICKS)
        throttle = approach(throttle, 0, 4 * self.throttle_decay * fading)

        self.throttle = clamp(throttle, -cap * (self.reverse_target_ms > 0), cap) * (np.abs(throttle) > 1e-9)

    def _sweep_lever(self, way: Floats) -> Floats:
        """The lever moves faster the longer it is held, by its keys or by the brake. It pauses at neutral."""
        held = np.where(way == self.lever_way, self.lever_ticks, 0)
        throttle = self.throttle + way * 0.01 * (0.5 + 3.5 * np.minimum(1, held / 30))
        through_neutral = (self.throttle != 0) & (throttle * self.throttle <= 0)
        self.lever_ticks = (held + 1) * ~through_neutral
        return np.where(through_neutral, 0, throttle)

    def _demand(self) -> Floats:
        """A pedal that has been let go may keep a speed while it fades, but gains none."""
        throttle, released = self.throttle, self.pedalled & (self.pedal == 0)
        if released.any():
            ahead = np.maximum(self.speed_ms, 0) / np.maximum(self.target_ms, 1e-9)
            astern = np.minimum(self.speed_ms, 0) / np.maximum(self.reverse_target_ms, 1e-9)
            throttle = np.where(released, clamp(throttle, astern, ahead), throttle)
        return throttle * (self.running & ~self.brake)

    def _surface(self, terrain: Terrain) -> tuple[Floats, Floats]:
        """Grip, and the share of its speed that the vehicle can reach, averaged over the wheels."""
        surfaces = wheel_surfaces(self, terrain)
        if not surfaces.any():
            return np.ones(len(self)), np.ones(len(self))
        felt = (1 - self.recovery * SURFACE_RECOVERY[surfaces]) * (self.surface_traction & ~self.buoyed) / 4
        grip = 1 - ((1 - SURFACE_GRIP[surfaces]) * felt).sum(axis=0)
        return grip, 1 - ((1 - SURFACE_SPEED[surfaces]) * felt).sum(axis=0)

    def _yaw(self, grip: Floats) -> Floats:
        """Radians to the left in this tick."""
        steering = 0.9 * self.steering + 0.1 * self.steer
        self.steering = steering * (np.abs(steering) > 1e-3)
        pivoting = self.running & ~self.brake

        rolling = clamp(self.speed_ms / self.turn_reference_ms, -1, 1)
        real = self.turn_rate * np.where(self.tank, pivoting, rolling) * (0.5 + 0.5 * grip)

        track_throttle = np.where(self.throttle > 0, self.track_throttle, self.reverse_track_throttle)
        authority = np.where(self.tank, 0.04 * track_throttle * pivoting, 0.3125 * self.speed_ms * TICK_S)
        legacy = 0.9 * np.where(self.steering > 0, self.turn_left, self.turn_right) * authority
        yaw: Floats = self.steering * self.steering_left * np.where(self.turn_rate > 0, real, legacy)
        return yaw
