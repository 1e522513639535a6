"""Vehicles without `physics:`, with the figures of the Java plugin's own."""

from physics.garage import vehicle
from vehicleframework.physics.state import Aim, MotionState

LANDING = {"velocity": {"y": "-1.0,1.0"}, "rotations": {"pitch": "-15,15", "roll": "-15,15"}}
NOSE_DIVE = Aim(40, 0.3)
TAIL_DOWN = Aim(-10, 0.2)


def engine(speed, turn_rate, least=-20):
    return {"engine": {"min": least, "max": 100, "speed": speed, "turn-rate": turn_rate}}


def ship(**sections):
    usual = {"behaviour": {"float": True}, "states": {"floating": {}}, "components": engine(0.37, 0.24)}
    return vehicle(**usual | sections)


def biplane(landing=LANDING, **wings):
    return vehicle(
        states={"ground": {"switch-parameters": landing}, "flying": {}},
        components=engine(0.8, 0.3) | {"wings": {"lift": 6.1, "turn-rate": 0.6} | wings},
    )


def airship(**sections):
    usual = {
        "behaviour": {"float": True, "turn-scaling": False},
        "states": {"ground": {}, "floating": {}, "flying": {}},
        "components": engine(0.37, 0.24) | {"balloon": {"lift": 0.2}},
    }
    return vehicle(**usual | sections)


def cart(**sections):
    return vehicle(components={"harness": {"turn-rate": 0.2, "mount-bones": ["fl", "fr"]}}, **sections)


def in_flight(world, resolved, y=100, throttle=1.0, **state):
    speed_ms = resolved.top_speed_kmh / 3.6 * throttle
    flying = {"airborne": True, "velocity_ms": (0, 0, speed_ms), "speed_ms": speed_ms, "throttle": throttle}
    return world.spawn(resolved, at=(0, y, 0), **flying | state)


def rejoin(driven, *, saved=False):
    """Leaves the arrays and comes back: with its whole state, or with only what the database keeps."""
    world = driven.world
    state = world.motion.remove(driven.handle)
    if saved:
        state = MotionState(state.position, state.attitude, airborne=state.airborne)
    world.motion.add(driven.handle, "world", driven.resolved, state, driven.controls)


def states_entered(driven, ticks, /, **controls):
    driven.press(**controls)
    steps = [driven.world.tick() for _ in range(ticks)]
    return [step.states[driven.handle] for step in steps if driven.handle in step.states]


def is_smashed(driven, ticks, /, **controls):
    """Stops at the tick that smashes it."""
    driven.press(**controls)
    return any(driven.handle in driven.world.tick().smashed for _ in range(ticks))


def per_tick(driven):
    """Ticks once, and gives the move in world x, y and z."""
    before = driven.state.position
    driven.world.tick()
    return tuple(now - then for now, then in zip(driven.state.position, before, strict=True))
