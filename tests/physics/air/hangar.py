"""Aircraft for the flight tests, and a pilot who presses their keys."""

import math

import numpy as np

from physics.garage import body, vehicle
from physics.proving_ground import AT_THE_WHEEL, Car
from vehicleframework.geometry import batched
from vehicleframework.geometry.products import rotated
from vehicleframework.geometry.rotations import rotate
from vehicleframework.physics.state import MotionState

SPITFIRE = {
    "RealMassKg": 2890,
    "RealMaxSpeedKmh": 635,
    "RealEnginePowerKw": 993,
    "RealWingSpanM": 11.23,
    "RealWingAreaM2": 22.48,
    "RealClimbRateMs": 17.0,
}
JET = {
    "RealMassKg": 12700,
    "RealMaxSpeedKmh": 2120,
    "RealEngineThrustKn": 79.6,
    "RealWingSpanM": 9.96,
    "RealWingAreaM2": 30.0,
}
BF_109 = {
    "RealMassKg": 3280,
    "RealEnginePowerPS": 1800,
    "RealMaxSpeedKmh": 685,
    "RealWingSpanM": 9.97,
    "RealWingAreaM2": 16.4,
}


def _rotorcraft(mass_kg, power_hp, top_kmh, rotor_m, climb_ms, rotors=1):
    return {
        "Mode": "Heli",
        "RealMassKg": mass_kg,
        "RealEnginePowerHp": power_hp,
        "RealMaxSpeedKmh": top_kmh,
        "RealRotorDiameterM": rotor_m,
        "RealRotorCount": rotors,
        "RealClimbRateMs": climb_ms,
    }


AH_64D = _rotorcraft(10433, 3780, 265, 14.63, 12.7)
MH_6 = _rotorcraft(1610, 425, 282, 8.33, 8.4)
CH_47 = _rotorcraft(22680, 9466, 302, 18.29, 10.1, rotors=2)
JUMP_JET = JET | {"Mode": "VTOL", "RealMassKg": 7000, "RealMaxSpeedKmh": 1080, "RealClimbRateMs": 20}
LEGACY = {"Mode": "Plane"}
SAUCER = {"Mode": "SixDOF"}
EVERY_KIND = (SPITFIRE, JET, LEGACY, MH_6, JUMP_JET, {"Mode": "VTOL"}, SAUCER)

HORIZON = (0, 0)
ABOVE_THE_WORLD = 2000
TOP_SECTION = 19


def aircraft(figures, settings=None, **keys):
    """Its fuselage is 1.9 wide, 8 long and 2 high."""
    model = body(width=11, length=8, height=2)
    return vehicle(physics={"Type": "plane"} | figures | keys, model=model, settings=settings)


def park(world, resolved, at=(0, 64, 0), **state):
    return Pilot(world, world.spawn(resolved, at, **state).handle, resolved)


def launch(world, resolved, speed_ms, at=(0, ABOVE_THE_WORLD, 0), yaw=0, pitch=0, bank=0, throttle=1):
    """In flight along its nose, with no more of a state than the database keeps."""
    attitude = batched.from_angles(*np.radians([[-yaw], [pitch], [-bank]]))
    velocity = rotated(attitude.T, np.array([[0], [0], [speed_ms]])).T
    state = MotionState(
        at, tuple(attitude[0].tolist()), throttle=throttle, airborne=True, velocity_ms=tuple(velocity[0])
    )
    section = [int(coordinate) >> 4 for coordinate in at]
    world.load([n - 1 for n in section], [n + 1 for n in section])
    if at[1] == ABOVE_THE_WORLD:  # So that it starts at its full pace.
        (x, _, z), around = section, 2 + int(speed_ms / 20)
        world.load((x - around, TOP_SECTION, z - around), (x + around, TOP_SECTION, z + around))
    handle = len(world.motion)
    world.motion.add(handle, "world", resolved, state, AT_THE_WHEEL)
    return Pilot(world, handle, resolved)


def fly(world, ticks):
    for _ in range(ticks):
        world.tick()


def measured_kmh(world, pilots, ticks=20):
    """Over the ground, from where each is before and after."""
    starts = [pilot.state.position for pilot in pilots]
    fly(world, ticks)
    return [
        math.dist(start[::2], pilot.state.position[::2]) / ticks * 72
        for start, pilot in zip(starts, pilots, strict=True)
    ]


def axis(state, direction):
    return np.array(rotate(state.attitude, direction))


class Pilot(Car):
    climb_ms = property(lambda self: self.state.velocity_ms[1])
    upright = property(lambda self: axis(self.state, (0, 1, 0))[1])
    """The cosine of its tilt."""

    def until(self, done, within, **controls):
        """Holds the controls until `done` is true, and returns the state after each tick."""
        self.press(**controls)
        states = []
        while not done():
            assert len(states) < within, self.state
            self.world.tick()
            states.append(self.state)
        return states

    def reload(self, **controls):
        """Out of the arrays, and back."""
        motion = self.world.motion
        held = AT_THE_WHEEL._replace(**controls)
        motion.add(self.handle, "world", self.resolved, motion.remove(self.handle), held)
